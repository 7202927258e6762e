import zlib
from enum import StrEnum
from typing import Annotated

import pytest
from msgspec import Meta, defstruct

from tests.formats.schema_text import schema_text
from tests.formats.schemas import COMMAND, RELEASED, mismatch, rewrite, schema, snapshot
from wotg_desktop.storage.migrations import VERSIONS


@pytest.mark.parametrize("kind", VERSIONS)
def test_a_format_is_as_its_versions_snapshot_says(kind):
    if problem := mismatch(snapshot(kind), schema(kind)):
        pytest.fail(problem, pytrace=False)


@pytest.mark.parametrize("kind", VERSIONS)
def test_every_earlier_version_keeps_its_released_snapshot_unchanged(kind):
    for version in range(1, VERSIONS[kind] + 1):
        path = snapshot(kind, version=version)
        if version < VERSIONS[kind] or path.name in RELEASED:
            assert zlib.crc32(path.read_text(encoding="utf-8").encode()) == RELEASED.get(path.name), path.name


def test_only_an_unreleased_snapshot_is_rewritten(tmp_path):
    released, unreleased = (snapshot("library", tmp_path, version) for version in (1, 99))
    for path in (released, unreleased):
        path.write_text("old\n")
    assert all(each in mismatch(unreleased, "new\n") for each in ("\n-old\n+new\n", COMMAND))
    assert "raise the version" in rewrite(released, "new\n")
    assert rewrite(unreleased, "new\n") == ""
    assert (released.read_text(), unreleased.read_text()) == ("old\n", "new\n")


def sample(name="Place", most=9, default=0, sides="left right", more=(), tag="place", order=1, kind=int):
    fields = [
        ("count", Annotated[kind, Meta(le=most)], default),
        ("side", StrEnum(f"{name}Side", sides)),
        *more,
    ]
    place = defstruct(name, fields[::order], tag=tag, kw_only=True)
    return schema_text({"fight": dict[str, tuple[place | None, ...]]}, {})


@pytest.mark.parametrize(
    "change",
    [
        {"more": [("late", bool, False)]},
        {"kind": float},
        {"most": 10},
        {"default": 1},
        {"sides": "left right middle"},
        {"tag": "spot"},
    ],
    ids=lambda change: next(iter(change)),
)
def test_a_change_deep_in_a_stored_type_shows(change):
    assert sample(**change) != sample()


def test_renaming_and_reordering_do_not_show():
    assert sample(name="Seat", sides="right left", order=-1) == sample()
