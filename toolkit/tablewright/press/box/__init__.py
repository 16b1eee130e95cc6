"""Tuck boxes: `sizing` measures the cards, `dieline` lays out the box, and `printing` sets it."""
