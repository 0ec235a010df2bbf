"""What pnp says about a game. Any stage may report a finding."""
