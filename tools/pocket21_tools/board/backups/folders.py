"""A folder on this computer that stands in for a board's flash."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path


def write_durably(path: Path, data: bytes) -> None:
    """On the disk before whatever relies on it happens."""
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


class LocalFiles:
    """Has the methods of `BoardFiles` that moving saves needs."""

    def __init__(self, root: Path) -> None:
        self.root = root

    def sizes(self, *paths: str) -> dict[str, int]:
        """Every file at or under these paths, through symbolic links as the game goes."""
        found = (file for path in paths for file in _walk(self.root / path, ()))
        return {file.relative_to(self.root).as_posix(): file.stat().st_size for file in found}

    def read_all(self, *paths: str) -> dict[str, bytes]:
        return {name: (self.root / name).read_bytes() for name in self.sizes(*paths)}

    def write(self, path: str, data: bytes) -> None:
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_bytes(data)

    def exists(self, path: str) -> bool:
        return os.path.lexists(self.root / path)

    def move(self, path: str, target: str) -> None:
        (self.root / path).replace(self.root / target)

    def remove(self, path: str) -> None:
        """A file, or a folder with all that is in it. Of a link, only the link."""
        place = self.root / path
        if place.is_dir() and not place.is_symlink():
            shutil.rmtree(place)
        else:
            place.unlink(missing_ok=True)


def _walk(path: Path, above: tuple[Path, ...]) -> Iterator[Path]:
    if path.is_file():
        yield path
    elif path.is_dir() and path.resolve() not in above:  # a link may lead in a circle
        for child in sorted(path.iterdir()):
            yield from _walk(child, (*above, path.resolve()))
