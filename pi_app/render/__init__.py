"""The three surfaces. Each draws a view, and sends back presses or commands."""
