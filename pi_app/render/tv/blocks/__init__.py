"""Draws each kind of block on the TV. `layout.py` places them."""
