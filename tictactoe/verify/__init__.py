"""Proves a player unbeatable, or beats it."""
