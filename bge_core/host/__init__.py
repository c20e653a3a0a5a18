"""What runs only under CPython: plugin loading, files, kernel compilation and the command."""
