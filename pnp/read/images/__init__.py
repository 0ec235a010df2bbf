"""SVG, PNG and JPEG files into Scenes."""
