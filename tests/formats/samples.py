"""Remakes the sample files of each unreleased version: python -m tests.formats.samples"""

import random
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from tests.formats.schemas import RELEASED, snapshot
from tests.support.any_kung_fu import any_ability
from tests.support.table import GLAIVE, foe, form, hero
from wotg_desktop.game.campaign import encounters, notes, play_sessions, reimport, roster, scenes
from wotg_desktop.game.character.techniques import UseTechnique
from wotg_desktop.game.character.vitals import DealDamage
from wotg_desktop.game.core.order import SetInitiative, ShareInitiative
from wotg_desktop.game.fight.joining import SetAbsent
from wotg_desktop.game.fight.rounds import StartFight
from wotg_desktop.game.rolling.attacks import Attack
from wotg_desktop.game.rolling.changed_dice import ChangeDie
from wotg_desktop.game.rolling.groups import GroupCheck, SettleGroup
from wotg_desktop.game.rolling.rolls import Throw
from wotg_desktop.game.state.campaign import Encounter, Note
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.chi import Chi, Cost
from wotg_desktop.rules.kung_fu.abilities import ABILITY_KINDS, Modify
from wotg_desktop.rules.kung_fu.mechanics import Lasts
from wotg_desktop.rules.kung_fu.quantities import Quantity, Source
from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.rules.notation.foe_line import Troop
from wotg_desktop.rules.sheet import Side
from wotg_desktop.rules.skills import Colour, Skill
from wotg_desktop.session import Session
from wotg_desktop.storage.characters.character_file import character_to_json
from wotg_desktop.storage.disk.folders import folders_under
from wotg_desktop.storage.migrations import VERSIONS
from wotg_desktop.storage.user import drafts, library, settings
from wotg_desktop.text.sheets import sheet_as_text

SAMPLES = Path(__file__).parents[1] / "samples"

_STANCE = form(
    "Still Water",
    Modify(amount=Quantity(1, Source.SILVER)),
    cost=Cost(1, Colour.SILVER, plus=(Chi(1, Colour.JADE),)),
    lasts=Lasts.ROUND,
    rounds=2,
    channel=Cost(2, Colour.GOLD),
    reminders=("Leaves no ripple",),
)
_EVERY_KIND = (form(kind.TITLE, any_ability(random.Random(2), kind)) for kind in ABILITY_KINDS)
_STYLE = Style("Willow", 3, (_STANCE, *_EVERY_KIND), Colour.SILVER, "Rare", "Swords", ("disarming",))
_LI = hero("Lǐ 李", styles=(_STYLE,), chi_modifiers={Colour.SILVER: 15}, favoured=Colour.GOLD, passion="Tea")
_OX = foe("Ox", weapons=(GLAIVE,), styles=(Style("Yoke", 1, (_STANCE,)),), description="A toll keeper")
_CAST = {
    "li": _LI,
    "wu": hero("Wu"),
    "ox": _OX,
    "boar": foe("Boar"),
    "tao": foe("Tao", side=Side.ALLY, tags=("Marsh",)),
}
_EVENING = (
    *(roster.AddCharacter(reimport.as_received(fresh(sheet, who))) for who, sheet in _CAST.items()),
    roster.SetPrivateNotes("li", "Owes Tao a boat."),
    SetAbsent(("wu",), True),
    notes.SaveNote(Note("The ford", "Ox keeps it.")),
    encounters.SaveEncounter(
        Encounter("Toll", ((Troop(_OX, person="ox"),), (Troop(foe("Guard"), 2, library="Guard"),)), "", (4,))
    ),
    play_sessions.StartSession("First night"),
    scenes.WriteNote("They reach the ford.", shared=True),
    play_sessions.EditRecap(1, "A quarrel at the ford."),
    GroupCheck(("li", "tao"), Skill.AWARENESS, 18),
    SettleGroup(),
    StartFight(),
    ShareInitiative(("ox", "boar")),
    *(SetInitiative(who, total) for who, total in (("li", 30), ("ox", 20), ("tao", 10))),
    DealDamage(("boar",), 7),
    UseTechnique("li", _STANCE.name),
    Attack("li", ("ox",)),
    Throw((5, 5, 2)),
    ChangeDie(2, 5),
    DealDamage(("li",), 3),  # This is undone, to leave a step to redo.
)


def make(home):
    """Each file as the app writes it, by its sample's name. Those with no version go with the campaign's."""
    folders = folders_under(home)
    session = Session.create(home / "campaign.wotg", folders, "The Ford", setup=_EVENING, seed="ford")
    session.undo()
    session.close()
    li = session.state.characters["li"]
    (home / "character.json").write_bytes(character_to_json(li))
    (home / "character.txt").write_bytes(sheet_as_text(li).encode())
    for foes in ((_OX, foe("Guard")), (_OX,)):
        stock = {"foes": foes, "styles": (_STYLE,), "weapons": (GLAIVE,)}
        library.change_library(folders, lambda old, new=stock: replace(old, **new), keep=len(foes) == 1)
    draft = drafts.KeptText("sheet", "li", "health", "lots", "Lǐ 李", "Health must be a number.")
    drafts.save_drafts(folders, "sample", {}, {("sheet", "li", "health"): draft})
    settings.save_settings(folders, settings.Settings(("Ford.wotg",), "dark", 125, hints=False))
    return {
        ("campaign", "campaign-v{}.wotg"): session.path,
        ("campaign", "drafts-v{}.json"): folders.data / "drafts" / "sample.json",
        ("campaign", "settings-v{}.json"): folders.config / settings.FILE_NAME,
        ("character", "character-v{}.json"): home / "character.json",
        ("character", "character-v{}.txt"): home / "character.txt",
        ("library", "library-v{}.json"): folders.data / library.FILE_NAME,
    }


def remake(folder=SAMPLES, released=RELEASED):
    with TemporaryDirectory() as home:
        for (kind, name), made in make(Path(home)).items():
            if snapshot(kind).name not in released:
                shutil.copyfile(made, folder / name.format(VERSIONS[kind]))


if __name__ == "__main__":
    remake()
