"""From drawables to draw lists.

A frame goes: sync what changed into the scene's tables; then, for each port, cull, project,
order, and hand the port's draw list to the compositor.
"""
