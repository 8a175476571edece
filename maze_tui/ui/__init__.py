"""The menu, its questions and the full screens."""
