"""A tenth critical effect is one definition. A copy of the package gains it, and then plays it."""

import shutil
import subprocess
import sys
from pathlib import Path

import wotg_desktop

DEFINITION = """
        EffectKind(
            "blinding",
            "Blinding",
            "Blinded",
            "−15 to Ranged",
            words=("blind",),
            modifiers={Skill.RANGED: -15},
            price=3,
            rounds=3,
            escape=Escape("Clear the eyes", (Skill.MEDICINE,)),
        ),"""

PLAY = """
from tests.support.table import Table, foe, hero, knowing, technique
from wotg_desktop.game.fight.rounds import NextTurn
from wotg_desktop.game.character.techniques import UseTechnique
from wotg_desktop.rules.effects import FAMILIES
from wotg_desktop.rules.skills import Skill

table = Table(hero("Li", styles=knowing(technique("Sand", "blinds on a hit"))), foe("Ox")).fight()
table.do(UseTechnique("Li", "Sand")).attack("Li", "Ox", 20, 20, "1")
print(FAMILIES["blinding"], table.answers)
print(table.choose("Blinding").prompt.lines[0])
print(table.choose("Be Blinded").modifier("Ox", Skill.RANGED))
print(table.do(NextTurn()).choose("Clear the eyes: Medicine 15").roll(15).log[-1])
"""


def test_a_tenth_effect_needs_one_definition(tmp_path):
    package = Path(wotg_desktop.__file__).parent
    shutil.copytree(package.parent / "resources", tmp_path / "wotg_desktop" / "resources")
    for part in ("rules", "game", "text"):
        shutil.copytree(package / part, tmp_path / "wotg_desktop" / part)
    shutil.copy(package / "__init__.py", tmp_path / "wotg_desktop")
    shutil.copytree(Path(__file__).parents[2] / "support", tmp_path / "tests" / "support")
    effects = tmp_path / "wotg_desktop" / "rules" / "effects.py"
    head, start, rest = effects.read_text("utf-8").partition("    for kind in (")
    effects.write_text(head + start + DEFINITION + rest, "utf-8")

    run = subprocess.run([sys.executable, "-c", PLAY], cwd=tmp_path, capture_output=True, text=True)

    assert run.stdout.splitlines() == [
        "Blinding ['Blinding', 'No effect']",
        "Ox may pay 3 Any Chi to prevent it.",
        "-15",
        "Ox is no longer Blinded.",
    ], run.stderr
