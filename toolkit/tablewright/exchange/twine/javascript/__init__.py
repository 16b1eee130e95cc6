"""Follows the plainer JavaScript of a SugarCube story. It is parsed, and never run."""
