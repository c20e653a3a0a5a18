"""The game loop, entities, rooms, input and collisions."""
