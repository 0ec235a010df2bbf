"""Jinja expressions over a game's data, in a sandbox with limits."""
