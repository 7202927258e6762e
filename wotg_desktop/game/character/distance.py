"""How far from the fight someone is. It is kept on their Knocking Back effect."""

from msgspec.structs import replace

from wotg_desktop.game.character import effects
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.core.resources import names
from wotg_desktop.rules import limits
from wotg_desktop.rules.effects import KNOCKED_BACK, YARDS_A_TURN, Effect
from wotg_desktop.rules.words import counted


def _set(draft: Draft, who: str, yards: int) -> None:
    old = draft[who].effect(KNOCKED_BACK)
    if yards <= 0:
        effects.lift(draft, who, KNOCKED_BACK)
    elif old is None:
        effects.put(draft, who, Effect(KNOCKED_BACK, yards=yards))
    else:
        draft.set_vitals(
            who, effects=tuple(replace(e, yards=yards) if e is old else e for e in draft[who].vitals.effects)
        )


def come_nearer(draft: Draft, who: str) -> None:
    if (character := draft[who]).yards_away and not character.is_down:
        _set(draft, who, character.yards_away - YARDS_A_TURN)


class SetDistance(Command, frozen=True):
    """At 0 they are back."""

    who: tuple[str, ...]
    yards: int

    def run(self, draft: Draft) -> str:
        limits.within("The distance", self.yards, 0, limits.AMOUNT)
        for who in self.who:
            was = draft[who].effect(KNOCKED_BACK)
            _set(draft, who, self.yards)
            if was and self.yards:
                text = f"{draft[who].does('is')} {counted(self.yards, 'yard')} away."
                draft.tell(text, who, public="" if was.secret else None)
        return f"The distance of {names(draft, self.who)}"
