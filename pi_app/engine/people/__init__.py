"""People, with their phones, their places at home and the league."""
