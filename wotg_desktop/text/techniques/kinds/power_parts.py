"""What the readers of powers share."""

from msgspec.structs import replace

from wotg_desktop.rules.kung_fu.abilities import Ability, Whom
from wotg_desktop.rules.kung_fu.quantities import Quantity
from wotg_desktop.text.techniques.grammar.circumstances import Said, quantity
from wotg_desktop.text.techniques.grammar.leads import leads_plainly
from wotg_desktop.text.techniques.grammar.people import FRIENDS, SOMEONE_ELSE, Story, named
from wotg_desktop.text.techniques.wording.patterns import has, pattern


def parts_of(source: str, said: Said) -> list[str] | None:
    found = pattern(source).fullmatch(said.line)
    return [part or "" for part in found.groups()] if found else None


def led_parts(source: str, said: Said) -> list[str] | None:
    """The words that lead up to the pattern, and then its captures."""
    parts = parts_of(f"<((?! # | against) _)*?> {source}", said)
    return parts if parts and leads_plainly(said, parts[0]) else None


def for_whom(ability: Ability, lead: str, story: Story) -> list[Ability]:
    """The user's, unless friends are named. Nothing if it is someone else's."""
    person = (named(SOMEONE_ELSE, lead) or ["ME" if has("ME|MY", lead) else story.subject or "ME"])[0]
    whoms = (Whom.USER,) if person == "ME" else FRIENDS.get(person, ())
    return [replace(ability, whom=whom) for whom in whoms if whom in ability.WHOM]


def amount_of(word: str) -> Quantity | None:
    amount = quantity(word.strip()) if word else None
    return replace(amount, number=abs(amount.number)) if amount and amount.number else None
