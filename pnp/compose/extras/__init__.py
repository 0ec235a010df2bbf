"""What pnp draws of its own: the guide, boxes, nets, and the marks round pieces and tiles."""
