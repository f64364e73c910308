"""What any program needs, and what differs between Linux, macOS and Windows."""
