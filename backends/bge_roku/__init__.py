"""The Roku backend."""
