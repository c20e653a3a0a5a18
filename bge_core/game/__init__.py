"""The game loop, its window, entities and rooms."""
