"""The quiz editor behind the host's page."""
