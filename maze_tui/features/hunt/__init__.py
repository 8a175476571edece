"""Finding the smallest maze on which a student's program fails."""
