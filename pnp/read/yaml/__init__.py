"""YAML as nodes that know their lines, and the kinds of value that settings take."""
