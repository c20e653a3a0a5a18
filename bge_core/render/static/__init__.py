"""The BSP tree of static faces, and moving things threaded through it."""
