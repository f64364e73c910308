"""What the TV and the terminal share: the link to the daemon, the keys, and when to stop."""
