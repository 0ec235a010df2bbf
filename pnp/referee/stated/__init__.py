"""The counts that a game's own texts state, and what each is a count of."""
