"""BGE for Python."""
