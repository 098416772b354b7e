"""What `os.scandir` gives for a folder, some of whose files are scratch copies."""

import os
from collections.abc import Iterator
from typing import Any


class EntryOfACopy:
    """It has the facts of a scratch copy, and the path that the program knows that file by."""

    def __init__(self, entry: os.DirEntry[str], path: str) -> None:
        self.path = path
        self._entry = entry

    def __fspath__(self) -> str:
        return self.path

    def __getattr__(self, name: str) -> Any:
        return getattr(self._entry, name)


Entry = os.DirEntry[str] | EntryOfACopy


def as_seen_in(folder: str, entry: os.DirEntry[str]) -> Entry:
    path = os.path.join(folder, entry.name)  # noqa: PTH118 (pathlib would drop a leading `./`)
    return entry if entry.path == path else EntryOfACopy(entry, path)


class Listing:
    def __init__(self, entries: list[Entry]) -> None:
        self._entries = iter(entries)

    def __iter__(self) -> Iterator[Entry]:
        return self

    def __next__(self) -> Entry:
        return next(self._entries)

    def __enter__(self) -> "Listing":
        return self

    def __exit__(self, *error: object) -> None:
        pass

    def close(self) -> None:
        pass
