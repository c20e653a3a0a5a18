"""Rewrites the operations that a compositor lacks."""
