"""Small commands and real files for the tests of saving, which do not depend on the game's own commands."""

import os
import sqlite3
from contextlib import closing, contextmanager

import pytest
from msgspec.structs import replace

from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.state.campaign import PlaySession, Scene
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.sheet import Sheet


class Add(Command, frozen=True):
    name: str
    portrait: bytes = b""

    def run(self, draft):
        draft.put(replace(fresh(Sheet(self.name), self.name), portrait=self.portrait))
        draft.tell(f"{self.name} arrives.", self.name)
        return f"Add {self.name}"


class Remove(Command, frozen=True):
    who: str

    def run(self, draft):
        draft.set(characters={id: each for id, each in draft.state.characters.items() if id != self.who})
        return f"Remove {self.who}"


class Hurt(Command, frozen=True):
    who: str
    amount: int = 1

    def run(self, draft):
        draft.set_vitals(self.who, damage=draft[self.who].vitals.damage + self.amount)
        draft.tell(f"{self.who} takes {self.amount}.", self.who)
        return f"Hurt {self.who} by {self.amount}"


class Say(Command, frozen=True):
    lines: tuple[str, ...] = ()

    def run(self, draft):
        for line in self.lines:
            draft.tell(line)
        return "Say"


class Whisper(Command, frozen=True):
    line: str

    def run(self, draft):
        draft.tell(self.line, public="")
        return "Whisper"


class Set(Command, frozen=True):
    changes: dict

    def run(self, draft):
        draft.set(**self.changes)
        return "Set"


def scene(number, name=""):
    return Set({"scene": Scene(number, name)})


def evening(ended=False):
    return Set({"sessions": (PlaySession("2025-03-01", ended=ended),)})


def damage(session, who="Li"):
    return session.state.characters[who].vitals.damage


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement, values).fetchall()


@contextmanager
def no_file_over(size):
    """The system really fails any write past this size, as a full disk would."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(path):
    """Permissions do not bind root, so root acts as nobody meanwhile. The path must be within their reach."""
    if os.name != "posix":
        pytest.skip("needs POSIX permissions")
    mode, root = path.stat().st_mode, os.geteuid() == 0
    path.chmod(0o555 if path.is_dir() else 0o444)
    if root:
        os.seteuid(65534)
    try:
        yield
    finally:
        if root:
            os.seteuid(0)
        path.chmod(mode)
