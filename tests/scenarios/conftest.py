import pytest

from tests.support.cast import ASH, BRUTE, TOTALS, add, fight


@pytest.fixture
def duel(desk):
    return desk.open(add(ASH, **TOTALS), add(BRUTE, **TOTALS), *fight(ash=30, brute=20))
