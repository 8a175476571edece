"""The full screens, and what they share."""
