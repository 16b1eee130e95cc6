"""Words for players: templates, phrases and grammar. It needs Jinja2, and reads no file."""
