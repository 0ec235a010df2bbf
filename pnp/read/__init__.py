"""Files into the model. A reader reports what it cannot read, and goes on with the rest."""
