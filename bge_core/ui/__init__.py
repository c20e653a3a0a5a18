"""Widgets: their layout, their drawing, and the focus and pointer that work them."""
