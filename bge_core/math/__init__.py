"""Vectors and colours."""
