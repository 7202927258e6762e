"""Symbolic links in a bundle. macOS refuses to sign an app that has one which leads nowhere."""

import posixpath
from collections.abc import Collection, Mapping
from pathlib import Path, PurePosixPath


def leading_somewhere(links: Mapping[str, str], files: Collection[str]) -> set[str]:
    """The places of the links that reach one of the files or its folders, through any other links."""
    present = {str(each) for file in files for each in (PurePosixPath(file), *PurePosixPath(file).parents)}

    def reaches(path: str, hops: int) -> bool:
        steps = (PurePosixPath(path), *PurePosixPath(path).parents)
        link = next((each for each in reversed(steps) if str(each) in links), None)
        if link is None or not hops:
            return path in present
        rest = PurePosixPath(path).relative_to(link)
        return reaches(posixpath.normpath(link.parent / links[str(link)] / rest), hops - 1)

    return {place for place in links if reaches(place, len(links))}


def dangling(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.is_symlink() and not path.exists()]
