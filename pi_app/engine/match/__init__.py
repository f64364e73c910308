"""A match with its entries, the evening's matches, and how they are set up and saved."""
