"""The game loop, entities, rooms and input."""
