"""The menu items that ask a few questions and then act."""
