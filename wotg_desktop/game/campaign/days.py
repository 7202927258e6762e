"""Days, which pass only when the GM says so."""

from msgspec.structs import replace

from wotg_desktop.game.campaign.scenes import EndScene
from wotg_desktop.game.character import effects
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.core.resources import DAMAGE, adjust
from wotg_desktop.game.core.sides import is_beaten
from wotg_desktop.game.state.campaign import Report
from wotg_desktop.game.state.events import EventKind, Tone
from wotg_desktop.rules import limits
from wotg_desktop.rules.words import counted, listed, spelt

_MOST_LINES = 12


def _rest(draft: Draft, who: str, days: int) -> list[str]:
    """What the days did for them."""
    character, told = draft[who], []
    healed = min(character.vitals.damage, days * draft.state.table.healed_a_day)
    if healed and not (character.sheet.mob or is_beaten(character)):
        change = adjust(draft, who, DAMAGE, -healed)
        told.append(f"heals {healed}, and is {draft[who].health_word(draft.state.table)}")
        draft.tell(f"{character.name} {told[0]}.", who, tone=Tone.BOOKKEEPING, changes=[change])
    for effect in character.vitals.effects:
        if effect.days and effect.days <= days:
            effects.lift(draft, who, effect.key)
            told.append(f"is rid of {effect.rules.state}")
        elif effect.days:
            later = replace(effect, days=effect.days - days)
            draft.set_vitals(
                who, effects=tuple(later if e is effect else e for e in draft[who].vitals.effects)
            )
            told.append(f"has {effect.rules.state} for {counted(effect.days - days, 'more day')}")
    return told


class PassDays(Command, frozen=True):
    """It ends the scene, heals, and counts conditions down."""

    days: int

    def run(self, draft: Draft) -> str:
        days = limits.within("The days", self.days, 1, limits.AMOUNT - draft.state.day)
        EndScene().run(draft)
        draft.set(day=draft.state.day + days)
        everyone = sorted(draft.state.characters.values(), key=lambda each: not each.sheet.is_hero)
        lines = [f"{each.name} {listed(told)}." for each in everyone if (told := _rest(draft, each.id, days))]
        title = "A day passes" if days == 1 else f"{spelt(days).capitalize()} days pass"
        draft.tell(
            f"{title}. It is day {draft.state.day}.",
            detail="\n".join(lines),
            kind=EventKind.DAYS,
            amount=days,
        )
        if lines[_MOST_LINES:]:
            lines[_MOST_LINES - 1 :] = [f"The log has {len(lines) - _MOST_LINES + 1} more."]
        draft.set(report=Report(title, (f"It is day {draft.state.day}. Chi and Aura are full.", *lines)))
        return title


class SetDay(Command, frozen=True):
    """Only the count changes."""

    day: int

    def run(self, draft: Draft) -> str:
        draft.set(day=limits.within("The day", self.day, 1, limits.AMOUNT))
        draft.tell(f"It is day {self.day}.", tone=Tone.QUIET)
        return f"Day {self.day}"
