"""The TV: a pygame process that draws the public view. Each game's screens are in its own folder."""
