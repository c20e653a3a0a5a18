"""A port's passes, and what listeners and draw modes change in them."""
