"""Text colours: mid-tones from the 256-colour set, which read on dark and on light."""

MUTED = "color(244)"
GOOD = "color(34)"
WARNING = "color(166)"
BAD = "color(197)"
