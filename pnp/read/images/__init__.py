"""Picture files into Scenes."""
