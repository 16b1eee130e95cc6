"""From maps to sheets that join into a board.

`grid`, `places` and `table` each style a map's scene on a `canvas`. `tiling` divides that among
sheets, and `printing` has a fixed Typst program set those, after a page with a plan and a legend.
"""
