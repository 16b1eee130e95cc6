"""The server for games that people join from their own phones and computers."""
