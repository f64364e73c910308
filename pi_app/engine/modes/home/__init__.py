"""Home: who plays, which game, and which way."""
