"""`python -m harz_desktop` is the same as `harz`."""

from .cli import main

# A spawned worker imports this module too.
if __name__ == "__main__":
    main()
