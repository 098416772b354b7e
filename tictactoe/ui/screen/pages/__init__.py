"""A file for each kind of page. Each has a `draw`, which gives all the rows of the window."""
