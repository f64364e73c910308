"""A question's picture or sound. Each is named after its own bytes, so the name says nothing about it."""
