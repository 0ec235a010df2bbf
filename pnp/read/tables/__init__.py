"""CSV files and workbooks into rows."""
