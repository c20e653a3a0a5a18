"""Finds asset files and turns them into engine objects; writes output files safely."""
