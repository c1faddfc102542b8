"""The `war` command: one module for each subcommand."""
