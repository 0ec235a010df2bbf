"""Scenes onto paper: sheets of pieces, board tiles and book pages, with their marks."""
