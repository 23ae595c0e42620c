"""Where the stand-alone program starts, and each of its worker processes."""

from harz_desktop.cli import main

main()
