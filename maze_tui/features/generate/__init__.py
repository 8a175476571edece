"""New mazes from a size, a style and a seed."""
