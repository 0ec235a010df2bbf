"""PO files: brought up to date, and written as gettext writes them."""
