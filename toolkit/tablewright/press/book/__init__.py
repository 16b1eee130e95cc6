"""From a journal to a book, and from its state to a status sheet.

`compose` and `statuses` build the plain data of `model`, which knows nothing of paper. `printing`
has fixed Typst programs set it, and `binding` joins the parts and their links into one PDF.
"""
