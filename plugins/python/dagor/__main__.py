"""`python -m dagor`: checks a player, or plays a match, on a computer that has no dagor-host."""

import sys

from ._cli import main

if __name__ == "__main__":
    sys.exit(main())
