"""Many beats on a page: a sheet, or a worksheet."""
