"""Files into folders: whole or not at all, and never over somebody's work."""
