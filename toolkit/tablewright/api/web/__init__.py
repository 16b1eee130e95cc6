"""A web build: a static site that plays a game on our own Python, under Pyodide."""
