"""Writes a journal as Twee, in the SugarCube story format."""
