"""The ways in which a text can lay out a grid."""
