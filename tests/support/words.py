"""What every sentence for a person must keep to."""

import re


def check_plain(text):
    assert not re.search(r"\b[XO]\d", text), text
    for sentence in re.split(r"(?<=[.!?])\s+", text.strip()):
        assert len(sentence.split()) <= 16, sentence
        assert not sentence[:1].islower(), sentence
