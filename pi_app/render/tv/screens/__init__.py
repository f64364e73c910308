"""The screens and parts that all games share."""
