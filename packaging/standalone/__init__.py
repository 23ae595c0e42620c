"""The parts of the stand-alone build. `harz.spec` puts them together."""
