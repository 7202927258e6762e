from tests.soak import monkey


def test_random_keys_and_clicks_raise_nothing(desk):
    assert monkey.run(desk, 600, seed=1).startswith("600 random actions")
