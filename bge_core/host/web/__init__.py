"""HTTP exchanges."""
