"""Kills a writing process at random moments. No acknowledged action may be lost, and no file damaged.

python -m tests.soak.kills [KILLS [SEED]]
"""

import multiprocessing
import random
import sys
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from tests.support.campaigns import Add, Hurt, Remove, evening
from wotg_desktop.game.apply import apply
from wotg_desktop.session import LONG_TAIL, Session
from wotg_desktop.storage.campaign.backups import list_backups
from wotg_desktop.storage.campaign.database import journal_of
from wotg_desktop.storage.campaign.inspection import inspected, verify
from wotg_desktop.storage.campaign.last_write import LastWrite
from wotg_desktop.storage.disk.folders import folders_under

KILLS_PER_CAMPAIGN = 25  # Every kill checks the whole history, so start afresh now and then.
PATIENCE = 60  # Seconds.


def fingerprint(state):
    return sha256(msgspec.json.encode(state, order="sorted")).hexdigest()[:16]


def write_for_ever(path, home, seed, pipe):
    """Says what each action should lead to before taking it, and says so again once it has returned."""
    dice = random.Random(seed)
    pipe.send(("started",))
    session = Session.open(path, folders_under(home))
    seen = {session.cursor: fingerprint(session.state)}
    while True:
        back = session.cursor - dice.choice([1, 1, -1, LONG_TAIL])
        if dice.random() < 0.25 and back in seen and back <= session.head:
            pipe.send(("trying", back, seen[back]))
            session.jump(back)
        else:
            command = any_command(session.state, dice)
            seen[session.cursor + 1] = expected = fingerprint(apply(session.state, command).state)
            pipe.send(("trying", session.cursor + 1, expected))
            session.dispatch(command)
        pipe.send(("done", session.cursor, fingerprint(session.state)))


def any_command(state, dice):
    roll, people = dice.random(), list(state.characters)
    if roll < 0.15 or not people:
        return Add(f"Guard {dice.getrandbits(40)}", dice.randbytes(dice.choice([0, 0, 0, 30_000])))
    if roll < 0.2:
        return evening(ended=bool(state.session_number))
    return Remove(dice.choice(people)) if roll < 0.33 else Hurt(dice.choice(people), dice.randint(1, 9))


def kill_once(path, home, dice):
    """Everything that the writer said before it died."""
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    listening, speaking = context.Pipe(duplex=False)
    writer = context.Process(target=write_for_ever, args=(path, home, dice.random(), speaking))
    writer.start()
    speaking.close()
    said = []
    try:
        # Counting messages first reaches as far on a slow disk as on a fast one. 1 kills it while opening.
        for _ in range(dice.choice([1, dice.randint(2, 12), dice.randint(2, 60)])):
            assert listening.poll(PATIENCE), "the writer hung"
            said.append(listening.recv())
        time.sleep(dice.uniform(0, 0.008))
        assert writer.is_alive(), "the writer failed by itself"
    finally:
        writer.kill()
        writer.join()
    with suppress(EOFError, OSError), listening:
        while True:
            said.append(listening.recv())
    return said


def run(kills: int, seed: int) -> str:
    dice = random.Random(seed)
    acknowledged = in_mid_write = backups = 0
    for first in range(0, kills, KILLS_PER_CAMPAIGN):
        with TemporaryDirectory() as folder:
            home, path = Path(folder), Path(folder, "Soak.wotg")
            folders = folders_under(home)
            session = Session.create(path, folders, "Soak", setup=[Add("Li")], seed=str(seed))
            session.close()
            found = (session.cursor, fingerprint(session.state))
            for kill in range(first, min(first + KILLS_PER_CAMPAIGN, kills)):
                allowed = [found]
                for word, *place in kill_once(path, home, dice)[1:]:
                    allowed = [tuple(place)] if word == "done" else [*allowed, tuple(place)]
                    acknowledged += word == "done"
                in_mid_write += journal_of(path).exists()
                # Looking leaves any journal in place, so the next writer has to recover the file itself.
                with inspected(path) as file:
                    verify(file)
                found = (file.header.cursor, fingerprint(file.now.state))
                assert found in allowed, f"kill {kill}, seed {seed}: found {found}, not one of {allowed}"
                assert not LastWrite(folders, path).lost(file.header), f"kill {kill}: it went backwards"
            for backup in list_backups(folders):
                with inspected(backup.path) as file:
                    verify(file)
                backups += 1
    return (
        f"{kills:,} kills, {in_mid_write:,} of them in mid-write: none of {acknowledged:,} acknowledged "
        f"actions was lost, and no campaign and none of {backups:,} backups was damaged."
    )


if __name__ == "__main__":
    print(run(int(sys.argv[1]) if sys.argv[1:] else 1_000, int(sys.argv[2]) if sys.argv[2:] else 1))
