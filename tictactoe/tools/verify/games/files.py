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
HOW = (
    "The game runs in a copy of its folder and of the current one, "
    f"with at most {MOST_FILES:,} files and {MOST_MEGABYTES} MB."
)


class Copy:
    """Each file has its whole path again under `root`, so `..` leads where it did."""

    def __init__(self, root: Path, game: Path) -> None:
        self.root, self.left_out = root, list[Path]()
        self.writes_stopped: set[str] = set()  # Files outside, which the game tried to change.
        # The worker is told their copies: the game, the current folder, home, and the one for temp.
        self.places = [
            each.resolve() for each in (game, Path.cwd(), Path.home(), Path(gettempdir()))
        ]
        for folder in (self.places[0].parent, *self.places[1:]):
            self.of(folder).mkdir(parents=True, exist_ok=True)
        shutil.copyfile(game, self.of(self.places[0]))
        self._fill(set(re.findall(r"[\w-]+", game.read_text("utf-8", errors="replace"))))

    def of(self, path: Path) -> Path:
        return self.root / re.sub(r"\W", "", path.anchor) / path.relative_to(path.anchor)

    def with_own_names(self, text: str) -> str:
        """The text, with the user's own files in place of their copies."""
        for drive in {Path(each.anchor) for each in self.places}:
            for spell in (str, lambda path: repr(str(path))[1:-1]):
                text = text.replace(spell(self.of(drive) / "x")[:-1], spell(drive))
        return text

    def what_is_missing(self, message: str) -> str:
        """Words to add to a failure, if it may come from a file that the copy does not have."""
        names = set(re.findall(r"[\w.-]*\w", message)) | set(re.findall(r"named '(\w+)", message))
        for path in self.left_out:
            if (path.name in names and path.suffix) or f"'{path.stem}" in message:
                return f"{visible(str(path))} was left out. {HOW} Try a smaller folder."
        return HOW if "FileNotFoundError" in message else ""

    def _fill(self, words: set[str]) -> None:
        """What the game names comes first. Then the nearest, then Python, then the smallest."""
        game, current, *_ = self.places
        waiting = [(False, 0, False, 0, game.parent), (False, 1, False, 0, current)]
        seen, room = {game, self.root}, MOST_MEGABYTES << 20
        while waiting:
            is_unnamed, depth, _, size, path = heappop(waiting)
            if path in seen:
                continue
            if (
                len(seen) > MOST_FILES
                or size > room
                or (is_unnamed and _is_no_part_of_a_game(path))
            ):
                self.left_out.append(path)
                continue
            seen.add(path)
            with suppress(OSError):  # The game could not have read it either.
                if path.is_file():  # A link is followed, so that the copy has no way back.
                    room -= size
                    shutil.copy(path, self.of(path))
                elif path.is_dir():
                    self.of(path).mkdir(parents=True, exist_ok=True)
                    is_inside_named = not is_unnamed and path not in (game.parent, current)
                    for each in path.iterdir():
                        is_named = is_inside_named or each.stem.lstrip(".") in words
                        size = each.stat().st_size if each.is_file() else 0
                        heappush(
                            waiting, (not is_named, depth + 1, each.suffix != ".py", size, each)
                        )


def _is_no_part_of_a_game(path: Path) -> bool:
    """A hidden folder, a cache or a virtual environment."""
    is_hidden = path.name.startswith(".") or path.name in ("__pycache__", "node_modules")
    return path.is_dir() and (is_hidden or (path / "pyvenv.cfg").exists())


@contextmanager
def temporary_copy(game: str) -> Iterator[Copy]:
    with TemporaryDirectory(prefix="tictactoe-", ignore_cleanup_errors=True) as root:
        yield Copy(Path(root).resolve(), Path(game))
