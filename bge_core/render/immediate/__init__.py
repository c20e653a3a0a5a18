"""Drawing calls that take effect at once, outside the scene."""
