"""A port's queue and draw list, and how they are kept under a 2D camera."""
