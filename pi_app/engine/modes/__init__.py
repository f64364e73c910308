"""What the table can be doing. The top one of the stack has the buttons, the prompt and the ring."""
