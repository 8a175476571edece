"""How mazes and results look: as rich renderables, and as plain text."""
