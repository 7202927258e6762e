"""A campaign saved by the first release must always open, with nothing lost. Never remake the sample."""

import json
import shutil
import zlib
from pathlib import Path

import msgspec
import pytest

from tests.support.campaigns import sql
from tests.support.plain_data import lost
from wotg_desktop.session import Session
from wotg_desktop.storage.campaign.history import ENTRY
from wotg_desktop.storage.campaign.inspection import inspected, verify
from wotg_desktop.storage.campaign.records import decoder_for


def written_out(value):
    """Plain values, with the defaults that some types leave out."""
    if isinstance(value, msgspec.Struct):
        config = value.__struct_config__
        tag = {config.tag_field: config.tag} if config.tag else {}
        return tag | written_out(msgspec.structs.asdict(value))
    if isinstance(value, dict):
        return {key: written_out(each) for key, each in value.items()}
    return [*map(written_out, value)] if isinstance(value, list | tuple) else msgspec.to_builtins(value)


@pytest.fixture
def old(tmp_path):
    return Path(shutil.copy(Path(__file__).parents[2] / "samples" / "campaign-v1.wotg", tmp_path))


def test_it_opens_where_it_stopped_with_its_history(old, folders):
    session = Session.open(old, folders)
    session.close()
    *_, wen = session.state.characters.values()
    assert (wen.name, wen.vitals.damage, session.state.fight.round) == ("Wen the Heron", 19, 1)
    assert session.log()[0].event.text == "Correction: 3 damage to Ox is reversed."
    assert session.redo_label == "Ox is Knocked back"
    session.jump(0)
    assert not session.state.characters


def test_every_stored_field_is_still_read(old):
    """Decoding skips a field that it does not know, so one renamed with no migration would pass unseen."""
    with inspected(old) as file:
        assert verify(file) == 29
        records = sql(file.path, "SELECT key, body FROM records WHERE body IS NOT NULL")
        steps = sql(file.path, "SELECT body FROM steps")
    for decoder, body in [(decoder_for(key), body) for key, body in records] + [(ENTRY, b) for (b,) in steps]:
        text = zlib.decompress(body)
        assert lost(json.loads(text), written_out(decoder.decode(text))) == []
