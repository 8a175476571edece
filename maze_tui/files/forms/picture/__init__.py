"""Mazes as pictures. This needs Pillow, which is the optional extra `image`."""
