"""A file of every version must always open, with nothing lost."""

import json
import shutil
import zlib

import msgspec
import pytest

from tests.formats.samples import SAMPLES, remake
from tests.formats.schemas import snapshot
from tests.support.campaigns import sql
from tests.support.plain_data import lost
from wotg_desktop.game.rolling.rolls import Take
from wotg_desktop.rules.sheet import Side
from wotg_desktop.session import Session
from wotg_desktop.storage.campaign.history import ENTRY
from wotg_desktop.storage.campaign.inspection import inspected, verify
from wotg_desktop.storage.campaign.records import decoder_for
from wotg_desktop.storage.characters.character_file import character_to_dict, read_character
from wotg_desktop.storage.disk.folders import folders_under
from wotg_desktop.storage.migrations import VERSIONS
from wotg_desktop.storage.user import drafts, library, settings


def written_out(value):
    """Plain values, with the defaults that some types leave out."""
    if isinstance(value, msgspec.Struct):
        config = value.__struct_config__
        tag = {config.tag_field: config.tag} if config.tag else {}
        return tag | written_out(msgspec.structs.asdict(value))
    if isinstance(value, dict):
        return {key: written_out(each) for key, each in value.items()}
    return [*map(written_out, value)] if isinstance(value, list | tuple) else msgspec.to_builtins(value)


def content(path):
    """Without the order of abilities, which is not kept."""
    data = json.loads(
        path.read_bytes(), object_hook=lambda each: {k: each[k] for k in each if k not in ("order", "task")}
    )
    return {key: value for key, value in data.items() if key != "version"} if isinstance(data, dict) else data


def installed(name, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(SAMPLES / name, path)
    return path


def every(kind, suffix):
    return [f"{kind}-v{version}{suffix}" for version in range(1, VERSIONS[kind] + 1)]


@pytest.fixture
def folders(home):
    return folders_under(home)


@pytest.mark.parametrize("name", [*every("campaign", ".wotg"), "campaign-v1-mid-roll.wotg"])
def test_every_stored_field_of_a_campaign_is_still_read(name):
    """Decoding skips a field that it does not know, so one renamed with no migration would pass unseen."""
    with inspected(SAMPLES / name) as file:
        records = sql(file.path, "SELECT key, body FROM records WHERE body IS NOT NULL")
        steps = sql(file.path, "SELECT body FROM steps")
        assert verify(file) == len(steps) > 20
    for decoder, body in [(decoder_for(key), body) for key, body in records] + [(ENTRY, b) for (b,) in steps]:
        text = zlib.decompress(body)
        assert lost(json.loads(text), written_out(decoder.decode(text))) == []


def test_a_version_2_campaign_opens_in_mid_roll_with_its_history(tmp_path, folders):
    session = Session.open(installed("campaign-v2.wotg", tmp_path / "Ford.wotg"), folders)
    session.close()
    state, cast = session.state, session.state.characters
    assert (cast["tao"].sheet.side, cast["wu"].vitals.absent) == (Side.ALLY, True)
    assert [place.initiative for place in state.fight.order] == [30, 20, 20, 10]
    assert (state.scores.fighters["li"].dealt, state.sessions[0].recap) == (7, "A quarrel at the ford.")
    assert (cast["li"].private_notes, session.redo_label) == ("Owes Tao a boat.", "3 damage to Lǐ 李")
    session.dispatch(Take())
    assert session.state.task.attack.total == 35 + 15
    session.jump(0)
    assert not session.state.characters


@pytest.mark.parametrize("name", every("character", ".json"))
def test_a_character_file_keeps_every_key(name):
    assert lost(content(SAMPLES / name), character_to_dict(read_character(SAMPLES / name).character)) == []


def test_text_copied_by_version_2_pastes_back_the_same():
    pasted, filed = (read_character(SAMPLES / f"character-v2.{end}").character for end in ("txt", "json"))
    assert (pasted.sheet, pasted.chi) == (msgspec.structs.replace(filed.sheet, edited=""), filed.chi)


@pytest.mark.parametrize("name", every("library", ".json"))
def test_a_library_keeps_every_key_when_it_is_next_written(name, folders):
    path = installed(name, folders.data / library.FILE_NAME)
    library.change_library(folders, lambda same: same)
    assert lost(content(SAMPLES / name), content(path)) == []


def test_drafts_and_settings_keep_every_key(folders):
    kept = installed("drafts-v2.json", folders.data / "drafts" / "sample.json")
    assert lost(content(kept), written_out([*drafts.load_drafts(folders, "sample")[0].values()])) == []
    kept = installed("settings-v2.json", folders.config / settings.FILE_NAME)
    assert lost(content(kept), written_out(settings.load_settings(folders)[0])) == []


def test_only_the_samples_of_an_unreleased_version_are_remade(tmp_path):
    remake(tmp_path, released=[snapshot(kind).name for kind in ("campaign", "character")])
    assert [each.name for each in tmp_path.iterdir()] == [f"library-v{VERSIONS['library']}.json"]
