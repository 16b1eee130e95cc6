"""From maps to sheets that join into a board.

`grid`, `places` and `table` each make a `drawing` in millimetres. `tiling` divides it among sheets,
and `printing` has a fixed Typst program set those, after a page with a plan and a legend.
"""
