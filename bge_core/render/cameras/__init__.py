"""Cameras, and what moves them."""
