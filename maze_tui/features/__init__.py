"""What goes beyond the original programs: a folder each, and the table that offers them."""
