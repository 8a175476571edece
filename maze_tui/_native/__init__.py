"""Compiling the hot loops, importing them, and the buffers that they use."""
