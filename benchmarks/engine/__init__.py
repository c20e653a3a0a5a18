"""The scenes in the engine, through its public API alone."""
