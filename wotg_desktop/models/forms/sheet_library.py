"""Taking styles and weapons from the library for a sheet, and putting them there."""

from collections.abc import Callable, Sequence
from functools import partial

from wotg_desktop.game.prompts.choices import Choice, Question
from wotg_desktop.models.forms.library_sections import SECTIONS
from wotg_desktop.models.questions.question import pick
from wotg_desktop.models.store import Store
from wotg_desktop.rules.gear import Weapon
from wotg_desktop.rules.kung_fu.styles import Style
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.words import counted, listed
from wotg_desktop.storage.user.library import change_library, load_library


def _hint(item: Style | Weapon) -> str:
    if isinstance(item, Weapon):
        return f"{item.kind.title()} · {item.triple}"
    return counted(len(item.techniques), "technique")


def from_library(store: Store, field: str, take: Callable[[Style | Weapon], None]) -> Question:
    """`field` is "styles" or "weapons"."""
    library, notice = load_library(store.folders)
    if not (items := getattr(library, field)):
        raise Refusal(f"The library has no {field} yet. Save one to it from a sheet.")
    options = (Choice(item.name, partial(take, item), _hint(item)) for item in items)
    return pick(f"Add from the library’s {field}", options, notice)


def to_library(store: Store, field: str, items: Sequence[Style | Weapon]) -> str:
    """Gives what to tell the user."""
    section, names = next(each for each in SECTIONS if each.field == field), listed(i.name for i in items)
    before, notice = load_library(store.folders)
    if notice:
        raise Refusal(f"{notice} Save {names} again to keep it.")
    after = change_library(store.folders, partial(section.changed, off=(), on=items))
    replaced = " The earlier one can be put back there." if after.removed != before.removed else ""
    return f"{names} {'is' if len(items) == 1 else 'are'} in the library.{replaced}"
