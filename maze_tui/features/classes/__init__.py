"""A class: a maze for each student, and a mark for each."""
