"""Translation: which form of each text a language prints."""
