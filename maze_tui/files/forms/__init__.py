"""The forms in which people keep mazes, one module each. Every form gives `Sheet`s."""
