"""Scenes and kits as files. The writers only translate: they lay nothing out."""
