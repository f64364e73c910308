"""All that a game is made of: the contract, the clock, seats, the deck, draws, the glow and words."""
