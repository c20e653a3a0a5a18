"""The scene: every drawable's geometry, in tables that no camera affects."""
