"""The `war` command: one module for each subcommand."""

VERSION = "1.0.0"

EXIT_REFUSED = 2
EXIT_INTERRUPTED = 130
