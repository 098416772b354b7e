"""Reads the batches of positions that `assess` rates."""
