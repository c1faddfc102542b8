"""`python -m war` is the `war` command."""

import sys

from war.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
