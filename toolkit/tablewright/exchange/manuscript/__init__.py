"""Gamebooks written in Markdown or a word processor."""

SUFFIXES = (".md", ".markdown", ".txt", ".docx")
