import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from wotg_desktop.rules.effects import FAMILIES
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Attribute, Colour, Skill
from wotg_desktop.storage.disk import locks
from wotg_desktop.storage.disk.errors import Damaged, TooNew, WriteFailed
from wotg_desktop.storage.user import library as library_module
from wotg_desktop.storage.user.library import (
    Library,
    change_library,
    load_library,
    read_library,
    starter_library,
)
from wotg_desktop.text.techniques.reader import read_mechanics

SAMPLE = Path(__file__).parents[2] / "samples" / "library-v1.json"


def adding(weapon):
    return lambda library: replace(library, weapons=(*library.weapons, weapon))


def test_the_starter_library_is_ready_to_play(folders):
    library, notice = load_library(folders)
    assert (len(library.foes), len(library.styles), notice) == (13, 6, "")
    assert not any(foe.is_hero for foe in library.foes)
    assert {effect for weapon in library.weapons for effect in weapon.effects} <= set(FAMILIES)
    for style in (*library.styles, *(style for foe in library.foes for style in foe.styles)):
        assert style.colour
        for technique in style.techniques:
            assert {*read_mechanics(technique.text, technique.cost).abilities} == {
                *technique.mechanics.abilities
            }
    for foe in library.foes:
        assert all(each.cost.amount <= foe.chi_maximum(each.cost.colour) for each in foe.techniques)


def test_a_version_1_file_reads():
    library = read_library(SAMPLE)
    bandits, auntie = library.foes
    assert (bandits.mob.count, bandits.pool, auntie.rating(Skill.MELEE)) == (12, 3, 4)
    assert library.styles[0].techniques[1].cost.colour is Colour.CRIMSON
    assert library.weapons[0].triple == "+5/+5/+10"


def test_each_change_builds_on_what_is_on_disk(folders):
    change_library(folders, adding(Weapon("Rake")))
    changed = change_library(folders, adding(Weapon("李偉's ladle")))
    assert changed.weapons == (*starter_library().weapons, Weapon("Rake"), Weapon("李偉's ladle"))
    assert load_library(folders) == (changed, "")


def test_an_emptied_library_stays_empty(folders):
    change_library(folders, lambda library: Library())
    library, notice = load_library(folders)
    assert (library.foes, library.styles, library.weapons, notice) == ((), (), (), "")
    assert library.removed[-1].foes == starter_library().foes


def test_a_change_that_would_not_load_is_refused(folders):
    with pytest.raises(Refusal, match="strike can be 999 at most"):
        change_library(folders, adding(Weapon("Rake", strike=1_000)))
    assert load_library(folders) == (starter_library(), "")


@pytest.mark.parametrize(
    "content",
    [b"", bytes(99), b"{}", SAMPLE.read_bytes()[:900], SAMPLE.read_bytes().replace(b'"foes"', b'"foez"')],
    ids=["empty", "zeros", "unmarked", "cut short", "misspelt"],
)
def test_a_damaged_library_is_set_aside(folders, content):
    folders.data.mkdir()
    (folders.data / "library.json").write_bytes(content)
    library, notice = load_library(folders)
    change_library(folders, adding(Weapon("Rake")))
    assert (library, "set aside" in notice) == (starter_library(), True)
    assert (folders.data / "library (set aside).json").read_bytes() == content


def test_a_newer_library_is_refused_and_left_alone(folders):
    folders.data.mkdir()
    (path := folders.data / "library.json").write_bytes(newer := b'{"format": "wotg-library", "version": 99}')
    with pytest.raises(TooNew):
        load_library(folders)
    with pytest.raises(TooNew):
        change_library(folders, adding(Weapon("Rake")))
    assert path.read_bytes() == newer


def test_a_library_damaged_while_in_use_is_not_replaced_in_silence(folders):
    change_library(folders, adding(Weapon("Rake")))
    (folders.data / "library.json").write_bytes(b"{")
    with pytest.raises(Damaged, match="set aside"):
        change_library(folders, adding(Weapon("Hoe")))


def written(folder, **shelves):
    (path := folder / "library.json").write_text(
        json.dumps({"format": "wotg-library", "version": 1, **shelves})
    )
    return path


def test_a_foe_written_by_hand_is_a_foe_with_the_usual_attributes(tmp_path):
    (ox,) = read_library(written(tmp_path, foes=[{"name": "Ox", "attributes": {"might": 5}}])).foes
    assert (ox.is_hero, [ox.attribute(each) for each in Attribute]) == (False, [5, 2, 2, 2, 2])


def test_a_misspelt_key_is_named_and_not_dropped(tmp_path):
    foes = [{"name": "Ox"}, {"name": "Rat", "weapons": [{"name": "Pin", "strik": 5}]}]
    with pytest.raises(Damaged, match="foes 2 weapons 1 strik"):
        read_library(written(tmp_path, foes=foes))


def test_an_unchanged_file_is_not_read_again_and_a_changed_one_is(folders, monkeypatch):
    folders.data.mkdir()
    path = written(folders.data, weapons=[{"name": "Rake"}])
    first, _ = load_library(folders)
    with monkeypatch.context() as patch:
        patch.delattr(Path, "read_bytes")
        assert load_library(folders)[0] is first
    written(folders.data, weapons=[{"name": "Fork"}])
    os.utime(path, (1, 1))
    assert load_library(folders)[0].weapons == (Weapon("Fork"),)


def test_a_change_builds_on_a_write_that_the_files_times_do_not_show(folders, monkeypatch):
    monkeypatch.setattr(library_module, "_status", lambda path: (1,))  # As on a disk with a coarse clock.
    change_library(folders, adding(Weapon("Rake")))
    written(folders.data, weapons=[{"name": "Fork"}])
    assert change_library(folders, adding(Weapon("Hoe"))).weapons == (Weapon("Fork"), Weapon("Hoe"))


def process(code, *words):
    start = (
        "import sys; from msgspec.structs import replace; from wotg_desktop.rules.gear import Weapon;"
        "from wotg_desktop.storage.disk.folders import user_folders;"
        "from wotg_desktop.storage.user.library import change_library\n"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-c", start + code, *words], **pipes)


def test_racing_processes_lose_no_addition(folders):
    code = (
        "print(flush=True); sys.stdin.read()\n"
        "for n in range(15): change_library(user_folders(),"
        " lambda now: replace(now, weapons=(*now.weapons, Weapon(f'{sys.argv[1]}{n}'))))"
    )
    with process(code, "a") as one, process(code, "b") as other:
        for each in (one, other):
            each.stdout.readline()
        for each in (one, other):
            each.stdin.close()
    names = {each.name for each in load_library(folders)[0].weapons}
    assert names >= {f"{letter}{n}" for letter in "ab" for n in range(15)}


def test_the_lock_ends_with_its_process(folders, monkeypatch):
    monkeypatch.setattr(locks, "WAIT", 0.05)
    with process("change_library(user_folders(), lambda now: print(flush=True) or input())") as holder:
        holder.stdout.readline()
        with pytest.raises(WriteFailed, match="another window is changing it"):
            change_library(folders, adding(Weapon("Rake")))
        holder.kill()
    assert change_library(folders, adding(Weapon("Rake"))).weapons[-1].name == "Rake"


def test_a_full_library_allows_deleting_and_putting_back_and_deleting_makes_room(folders, monkeypatch):
    full = change_library(folders, adding(Weapon("Rake")))
    monkeypatch.setattr(library_module, "FULL_BYTES", (folders.data / "library.json").stat().st_size)
    with pytest.raises(Refusal, match="library is full"):
        change_library(folders, adding(Weapon("Hoe")))
    for _ in range(3):
        change_library(folders, lambda now: replace(now, foes=now.foes[:-1]))
    change_library(folders, lambda now: replace(now, foes=full.foes[:-2], removed=now.removed[:-1]))
    after = change_library(folders, adding(Weapon("Hoe")))
    assert (after.weapons[-1].name, [each.foes for each in after.removed]) == ("Hoe", [full.foes[-2:-1]])
    assert read_library(folders.data / "library.json") == after
