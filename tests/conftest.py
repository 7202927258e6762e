import os

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test, and every process that it starts, out of the user's own folders."""
    monkeypatch.setenv("WOTG_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
