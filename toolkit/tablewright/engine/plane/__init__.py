"""Things on a table with no grid: where they stand, which way they face, and how they get about.

Rules count whole centimetres. In here, lengths are millimetres, and things stand on whole ones.
Only arithmetic and square roots are used, which give the same bits on every machine.
"""
