"""CSV files, workbooks, JSON and YAML lists, and folders of pictures into rows."""
