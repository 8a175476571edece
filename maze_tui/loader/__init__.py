"""From a file, a text or rows of values to a maze."""
