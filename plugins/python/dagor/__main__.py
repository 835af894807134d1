"""`python -m dagor`: checks, plays or submits a player, on a computer that has no dagor-host."""

import sys

from ._cli import main

if __name__ == "__main__":
    sys.exit(main())
