"""The pages that phones and browsers show."""
