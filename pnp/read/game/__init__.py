"""game.yaml and the files that it names, into a Game."""
