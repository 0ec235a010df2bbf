"""XLSX and ODS files. calamine reads their values, and pnp how the sheet shows them."""
