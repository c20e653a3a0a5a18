"""A port's queue and draw list under a perspective camera."""
