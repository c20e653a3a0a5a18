"""Screenshots and recordings of a run."""
