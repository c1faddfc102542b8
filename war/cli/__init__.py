"""The `war` command: one module for each subcommand."""

EXIT_REFUSED = 2
EXIT_INTERRUPTED = 130
