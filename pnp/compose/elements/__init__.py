"""How each element of a layout is drawn."""
