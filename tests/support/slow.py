"""Marks single cases of a test as slow, so that plain `pytest` still runs the others."""

import pytest


def slow(*values, **options):
    return pytest.param(*values, marks=pytest.mark.slow, **options)


def large_ones_slow(boards):
    return [slow(rules) if rules.size > 20 else rules for rules in boards]
