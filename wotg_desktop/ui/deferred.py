"""Modules that no start needs. Each is imported when one of its functions or classes is first called.

Only calls are passed on, so take a constant or a base class from the module itself.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any


class _Call:
    def __init__(self, module: str, name: str) -> None:
        self._module, self.__name__ = module, name

    def __call__(self, *details: Any, **options: Any) -> Any:
        return getattr(import_module(self._module), self.__name__)(*details, **options)


class _Module:
    def __init__(self, name: str) -> None:
        self.__name__ = f"wotg_desktop.{name}"

    def __getattr__(self, name: str) -> _Call:
        call = self.__dict__[name] = _Call(self.__name__, name)
        return call


if TYPE_CHECKING:
    from wotg_desktop.game import typed_input
    from wotg_desktop.game.campaign import encounters, play_sessions, roster, scenes
    from wotg_desktop.models.forms import style_homes
    from wotg_desktop.models.questions import (
        attacks,
        corrections,
        destiny,
        effects,
        fight,
        kung_fu,
        new_combatant,
        notes,
        numbers,
        paper,
        rolls,
    )
    from wotg_desktop.models.views import import_review, status_text
    from wotg_desktop.ui.canvas import selection
    from wotg_desktop.ui.dialogs import (
        backups,
        conditions,
        drafts,
        files,
        help,
        history,
        importing,
        key_editor,
        log_browser,
        removed,
        table_rules,
    )
    from wotg_desktop.ui.forecast import card as forecast
    from wotg_desktop.ui.kung_fu import paste
    from wotg_desktop.ui.kung_fu import window as kung_fu_window
    from wotg_desktop.ui.players import players_screen
    from wotg_desktop.ui.sheet import kung_fu as kung_fu_page
    from wotg_desktop.ui.sheet import story
    from wotg_desktop.ui.window import banner, sharing
else:
    typed_input = _Module("game.typed_input")
    encounters = _Module("game.campaign.encounters")
    play_sessions = _Module("game.campaign.play_sessions")
    roster = _Module("game.campaign.roster")
    scenes = _Module("game.campaign.scenes")
    attacks = _Module("models.questions.attacks")
    corrections = _Module("models.questions.corrections")
    destiny = _Module("models.questions.destiny")
    effects = _Module("models.questions.effects")
    fight = _Module("models.questions.fight")
    kung_fu = _Module("models.questions.kung_fu")
    new_combatant = _Module("models.questions.new_combatant")
    notes = _Module("models.questions.notes")
    numbers = _Module("models.questions.numbers")
    paper = _Module("models.questions.paper")
    rolls = _Module("models.questions.rolls")
    backups = _Module("ui.dialogs.backups")
    conditions = _Module("ui.dialogs.conditions")
    drafts = _Module("ui.dialogs.drafts")
    help = _Module("ui.dialogs.help")
    history = _Module("ui.dialogs.history")
    importing = _Module("ui.dialogs.importing")
    key_editor = _Module("ui.dialogs.key_editor")
    log_browser = _Module("ui.dialogs.log_browser")
    removed = _Module("ui.dialogs.removed")
    table_rules = _Module("ui.dialogs.table_rules")
    forecast = _Module("ui.forecast.card")
    players_screen = _Module("ui.players.players_screen")
    kung_fu_page = _Module("ui.sheet.kung_fu")
    story = _Module("ui.sheet.story")
    banner = _Module("ui.window.banner")
    sharing = _Module("ui.window.sharing")
    selection = _Module("ui.canvas.selection")
    status_text = _Module("models.views.status_text")
    files = _Module("ui.dialogs.files")
    import_review = _Module("models.views.import_review")
    style_homes = _Module("models.forms.style_homes")
    kung_fu_window = _Module("ui.kung_fu.window")
    paste = _Module("ui.kung_fu.paste")
