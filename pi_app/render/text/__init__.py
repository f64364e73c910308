"""The game in a terminal, for where there is no display. It never imports pygame."""
