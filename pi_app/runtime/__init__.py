"""The one process that owns the game: the table, its parts, and the loop that drives them."""
