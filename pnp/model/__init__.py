"""A game as typed, frozen values, each of which knows where it was written."""
