"""`pnp preview`: the workbench, a page on loopback that shows a game, follows its files and edits them."""
