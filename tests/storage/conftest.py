import pytest

from tests.support.campaigns import Add
from wotg_desktop.session import Session
from wotg_desktop.storage.disk.folders import user_folders


@pytest.fixture
def folders(home):
    return user_folders()


@pytest.fixture
def path(folders):
    return folders.campaigns / "Marsh.wotg"


@pytest.fixture
def session(path, folders):
    """Li and Wu, at step 2, with the opening backup made."""
    session = Session.create(path, folders, "Marsh", setup=[Add("Li"), Add("Wu")])
    session.close()
    yield session
    session.close()


@pytest.fixture
def reopen(path, folders):
    def reopen(other=path):
        session = Session.open(other, folders)
        session.close()
        return session

    return reopen
