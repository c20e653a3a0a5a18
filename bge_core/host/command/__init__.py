"""The `bge` command, and the running of a game's script."""
