"""What screens are drawn with: boxes, text, colours, motion and small drawings."""
