"""Colliders, their hits, movement against them, and questions about where they are."""
