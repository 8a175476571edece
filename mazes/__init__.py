"""The bundled mazes. This file lets `importlib.resources` find them, installed or not."""
