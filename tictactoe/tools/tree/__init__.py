"""The drawn search of `explain --tree`."""
