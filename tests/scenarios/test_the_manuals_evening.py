from tests.support.evening import walk_through


def test_it_goes_as_the_manual_says(desk):
    seen = {
        moment: (desk.text(), {c.name: c.vitals for c in desk.state.characters.values()})
        for moment in walk_through(desk)
    }
    assert "flees when Wounded" in seen["evening-prepare"][0]
    assert "Critical hit by 12" in seen["evening-attack"][0]
    assert seen["corrected"][1]["Captain Yan"].damage == seen["players"][1]["Captain Yan"].damage + 37 - 28
    recap, vitals = seen["evening-recap"]
    assert [(each.days, each.secret) for each in vitals["Lan"].effects] == [(14, True)]
    assert (
        "Seven days passed" in recap
        and "held the toll bridge" in recap
        and "cough" not in recap.partition("Recap")[2]
    )
