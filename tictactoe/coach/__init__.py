"""Judging and explaining moves, games and players."""
