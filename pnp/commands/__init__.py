"""The work of each command other than `build` and `check`."""
