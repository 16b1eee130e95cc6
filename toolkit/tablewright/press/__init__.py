"""From cards to paper.

`layouts` reads the YAML, `composer` fills it in for one card as plain JSON, and `typesetter` has
one fixed Typst program draw each face once. `sheets` then sets copies of those faces on paper.
Each type of frame is a module in `frames`.
"""
