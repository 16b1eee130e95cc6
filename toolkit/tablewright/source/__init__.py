"""Files as authors save them, read into data that remembers where it came from."""
