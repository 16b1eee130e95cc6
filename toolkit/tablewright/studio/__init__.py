"""The browser workbench: a shell over `api`, served on loopback."""
