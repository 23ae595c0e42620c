"""Harz Desktop: Klaus Kiermeier's Harzbahn 1873 at a desk."""

__version__ = "0.2.0"
