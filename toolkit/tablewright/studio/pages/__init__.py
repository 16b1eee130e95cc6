"""One module a page. Each has its `ROUTES`."""
