"""What is made from marks that are already drawn: shadows, masks, tints, and the room that they leave."""
