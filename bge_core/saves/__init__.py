"""Values that outlast a run."""
