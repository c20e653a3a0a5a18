"""`python -m bge_core` is the `bge` command."""

from bge_core.host.command.cli import main

if __name__ == "__main__":
    main(prog_name="bge")
