"""Small edits to a user's own files. Each replaces the bytes of one value, and keeps all the others."""


class Refusal(Exception):
    """An edit that is not made. Its text says why, in a sentence or two for the user."""
