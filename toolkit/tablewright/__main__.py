"""`python -m tablewright`, for when the command is not on the PATH."""

import sys

from tablewright.cli import main

if __name__ == "__main__":
    sys.exit(main())
