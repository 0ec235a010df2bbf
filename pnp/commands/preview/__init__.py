"""`pnp preview`: a page on loopback that shows a game, and follows its files."""
