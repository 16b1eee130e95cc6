"""Turns checked steps into the instructions that the machine runs."""
