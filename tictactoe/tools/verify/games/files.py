"""The temporary copy that a game runs in. The user's own files are only ever read."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from heapq import heappop, heappush
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from tictactoe.text import visible

MOST_FILES, MOST_MEGABYTES = 1_000, 20
FILE_NAME = r"[\w-]+\.\w+|[\w.-]+(?=['/\\])"  # `words.txt` or the `data` of `'data/x'`, not `data`.
HOW = (
    "The game runs in a copy of its folder and of the current one, "
    f"with at most {MOST_FILES:,} files and {MOST_MEGABYTES} MB."
)


class Copy:
    """Each file has its whole path again under `root`, so `..` leads where it did."""

    def __init__(self, root: Path, game: Path) -> None:
        self.root = root
        self.places = [path.resolve() for path in (game, Path(), Path.home(), Path(gettempdir()))]
        self.writes_stopped: set[str] = set()  # Files outside, which the game tried to change.
        self._left_out: dict[str, Path] = {}
        for folder in (self.places[0].parent, *self.places[1:]):
            self.of(folder).mkdir(parents=True, exist_ok=True)
        self._fill(*self.places[:2])

    def of(self, path: Path) -> Path:
        return self.root / re.sub(r"\W", "", path.anchor) / path.relative_to(path.anchor)

    def with_own_names(self, text: str) -> str:
        """The text, with the user's own files in place of their copies."""
        for drive in {Path(each.anchor) for each in self.places}:
            for spell in (str, lambda path: repr(str(path))[1:-1]):
                text = text.replace(spell(self.of(drive) / "x")[:-1], spell(drive))
        return text

    def what_is_missing(self, words: str, module: str) -> str:
        """What to add, if a failure's words or its missing module name a file that was left out."""
        for name in [*re.findall(FILE_NAME, words), module, f"{module}.py"]:
            if path := self._left_out.get(name):
                return f"{visible(str(path))} was left out. {HOW} Try a smaller folder."
        return HOW if "FileNotFoundError" in words else ""

    def _fill(self, game: Path, current: Path) -> None:
        """What the game names comes first. Then Python, then the nearest, then the smallest."""
        words = set(re.findall(r"[\w-]+", game.read_text("utf-8", errors="replace")))
        waiting = [(False, False, 0, 0, path) for path in (game, game.parent, current)]
        seen, room = {self.root}, MOST_MEGABYTES << 20
        while waiting:
            is_unnamed, _, depth, size, path = heappop(waiting)
            if path in seen:
                continue
            with suppress(OSError):  # The game could not have read it either.
                is_hidden = is_unnamed and path.name.startswith((".", "__")) and path.is_dir()
                is_needless = is_hidden or (depth > 0 and (path / "pyvenv.cfg").exists())
                if len(seen) > MOST_FILES or size > room or is_needless:
                    self._left_out[path.name] = path
                    continue
                seen.add(path)
                if path.is_file():  # A link is followed, so that the copy has no way back.
                    room -= size
                    shutil.copy(path, self.of(path))
                    continue
                for each in path.iterdir():
                    is_unnamed = each.stem.lstrip(".") not in words
                    size = each.stat().st_size if each.is_file() else 0
                    heappush(waiting, (is_unnamed, each.suffix != ".py", depth + 1, size, each))
                self.of(path).mkdir(exist_ok=True)


@contextmanager
def temporary_copy(game: str) -> Iterator[Copy]:
    with TemporaryDirectory(prefix="tictactoe-", ignore_cleanup_errors=True) as root:
        yield Copy(Path(root).resolve(), Path(game))
