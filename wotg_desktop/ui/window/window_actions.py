"""The actions that need the window: files, dialogs, layouts and help."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from wotg_desktop.game.campaign.roster import AddCharacter
from wotg_desktop.game.prompts.choices import Answer, Choice
from wotg_desktop.models.questions.question import pick
from wotg_desktop.models.questions.rolls import open_topic
from wotg_desktop.models.store import OWN_FILE, Store
from wotg_desktop.models.ways_out import PLAYERS, copy_roll, copy_status, to_clipboard
from wotg_desktop.rules.character import BLANK_HERO, fresh
from wotg_desktop.storage.export.version import Audience
from wotg_desktop.ui.actions.game_actions import in_roll, someone
from wotg_desktop.ui.actions.ids import ActionId
from wotg_desktop.ui.actions.registry import Action, is_open
from wotg_desktop.ui.campaign.bookmark import Tab
from wotg_desktop.ui.widgets.copying import selected_text
from wotg_desktop.ui.window.main_window import MainWindow

if TYPE_CHECKING:
    from wotg_desktop.ui.window.sharing import Sharing

_KEY = QKeySequence.StandardKey
_SMALLEST_TEXT, _LARGEST_TEXT = 80, 200  # Percent.


def _always(store: Store) -> str:
    return ""


def window_actions(window: MainWindow) -> tuple[Action, ...]:
    campaigns = window.campaigns

    def tab(name: Tab) -> Callable[[Store], None]:
        return lambda store: window.visit().open_tab(name)

    def forecast(store: Store) -> None:
        """With no fight under way, the prepared ones have theirs."""
        if store.state.fight:
            window.dialogs.forecast()
        else:
            window.visit().open_tab("encounters")

    def save_copy(store: Store) -> Answer:
        whole = Choice(
            "Save the whole campaign", campaigns.save_copy, "With every secret, and all its history"
        )
        heroes = (each for each in store.state.characters.values() if each.sheet.is_hero)
        exports = (
            Choice(
                f"Export {each.name}",
                partial(export_for_player, store, each.id),
                "Only what their player may see",
            )
            for each in heroes
        )
        return pick(
            "Save a copy", [whole, *exports], "A copy is for safe keeping. To send to a player, export them."
        )

    def export_for_player(store: Store, who: str) -> None:
        store.select([who])
        window.dialogs.sharing.export_character(PLAYERS)

    def sheet_to(
        what: str, deed: Callable[["Sharing"], Callable[[Audience], None]]
    ) -> Callable[[Store], Answer]:
        return lambda store: window.dialogs.sharing.ask_whose(deed(window.dialogs.sharing), what)

    def copy(store: Store) -> None:
        if text := selected_text(window):
            to_clipboard(text)
        else:
            copy_roll(store)

    def new_character(store: Store) -> None:
        store.dispatch(AddCharacter(fresh(BLANK_HERO), store.preparing))
        store.select([next(reversed(store.state.characters))])
        window.sheet.edit()

    def new_solo(store: Store) -> None:
        campaigns.new(OWN_FILE, solo=True)
        window.sheet.edit()

    def palette(store: Store) -> Answer:
        prompt = store.prompt
        now = [choice for choice in (*prompt.answers, *prompt.options) if not choice.why]
        now += [Choice(f"{topic.text}…", partial(open_topic, store, topic.id)) for topic in prompt.topics]
        return window.commands.palette([*(Choice(*offer) for offer in window.offers.items()), *now])

    def take_default(store: Store, finish: bool) -> None:
        line = window.table.river.line
        line.dismiss()  # It may be the palette that asks for this.
        line.enter(finish)

    def resize_text(store: Store, by: int) -> None:
        percent = min(max(store.settings.text_scale + by, _SMALLEST_TEXT), _LARGEST_TEXT) if by else 100
        window.restyle(text_scale=percent)

    def theme(id: ActionId, name: str, text: str) -> Action:
        def chosen(store: Store) -> bool:
            return store.settings.theme == name

        return Action(id, text, lambda s: window.restyle(theme=name), (), _always, chosen)

    def paper(id: ActionId, name: str) -> Action:
        def chosen(store: Store) -> bool:
            return window.dialogs.sharing.paper() == name

        return Action(id, f"{name} paper", lambda s: s.remember(paper=name), (), _always, chosen)

    def can_undo(store: Store) -> str:
        return is_open(store) or ("" if store.campaign.undo_label else "There is nothing to undo.")

    def can_redo(store: Store) -> str:
        return is_open(store) or ("" if store.campaign.redo_label else "There is nothing to redo.")

    def in_session(store: Store) -> str:
        return "" if store.state.session_number else "No session is under way."

    return (
        Action(
            "enter",
            "Take the default",
            partial(take_default, finish=False),
            ("Return",),
            typed=True,
        ),
        Action(
            "finish",
            "Finish with defaults",
            partial(take_default, finish=True),
            ("Shift+Return",),
            in_roll,
            typed=True,
        ),
        Action(
            "previous", "Previous combatant or choice", lambda s: window.table.step(-1), ("Up",), typed=True
        ),
        Action(
            "following", "Next combatant or choice", lambda s: window.table.step(1), ("Down",), typed=True
        ),
        Action("undo", "Undo", Store.undo, (_KEY.Undo,), can_undo),
        Action("redo", "Redo", Store.redo, ("Ctrl+Shift+Z", "Ctrl+Y"), can_redo),
        Action("history", "History…", lambda s: window.dialogs.history(), ("Ctrl+Shift+Y",)),
        Action("palette", "Command palette…", palette, ("Ctrl+K",)),
        Action("demo", "Try the sample fight", lambda s: campaigns.demo(), (), _always),
        Action(
            "new_campaign", "Start a campaign", lambda s: campaigns.new("My campaign"), (_KEY.New,), _always
        ),
        Action("new_solo", "Keep my character", new_solo, (), _always),
        Action("open", "Open a file…", lambda s: campaigns.choose(window.open_path), (_KEY.Open,), _always),
        Action("save_copy", "Save a copy…", save_copy, ("Ctrl+Shift+S",)),
        Action(
            "saved",
            "Is it saved?",
            lambda s: window.saving.save_now(),
            ("Ctrl+S",),
        ),
        Action("close", "Close the campaign", lambda s: s.open(None), ("Ctrl+W",)),
        Action("quit", "Quit", lambda s: window.quit(), ("Ctrl+Q",), _always),
        Action("backups", "Backups…", lambda s: window.dialogs.backups(), (), _always),
        Action("table_rules", "Table Rules…", lambda s: window.dialogs.table_rules(), ("Ctrl+T",)),
        Action("conditions", "Conditions…", lambda s: window.dialogs.conditions()),
        Action("library", "Library", tab("library"), ("Ctrl+B",)),
        Action("encounters", "Encounters", tab("encounters"), ("Ctrl+Shift+E",)),
        Action("notes", "Notes", tab("notes"), ("Ctrl+Shift+O",)),
        Action("sessions", "Play sessions", tab("sessions"), ("Ctrl+J",)),
        Action(
            "end_session",
            "End the play session…",
            lambda s: window.visit().end_session(),
            (),
            in_session,
        ),
        Action("log", "Browse the log…", lambda s: window.dialogs.log(), ("Ctrl+L",)),
        Action("removed", "Bring someone back…", lambda s: window.dialogs.removed()),
        Action("forecast", "Forecast the fight…", forecast, ("Ctrl+Shift+F",)),
        Action("new_character", "New character", new_character, ("Ctrl+Shift+N",)),
        Action("edit_sheet", "Edit the sheet", lambda s: window.sheet.toggle_edit(), ("Ctrl+E",), someone),
        Action(
            "next_tab",
            "Next page of the sheet",
            lambda s: window.sheet.next_tab(),
            ("Shift+T",),
            someone,
        ),
        Action(
            "edit_kung_fu",
            "Edit kung fu…",
            lambda s: window.dialogs.edit_kung_fu(),
            ("Ctrl+Shift+K",),
            someone,
        ),
        Action("paste_style", "Paste a style…", lambda s: window.dialogs.paste_style()),
        Action(
            "import_character",
            "Import a character…",
            lambda s: window.dialogs.choose_character(window.open_path),
            ("Ctrl+I",),
        ),
        Action("paste_sheet", "Paste a sheet…", lambda s: window.dialogs.paste(), (_KEY.Paste,), _always),
        Action(
            "export_character",
            "Export the character…",
            sheet_to("Export", lambda sharing: sharing.export_character),
            ("Ctrl+Shift+X",),
            someone,
        ),
        Action(
            "copy_text",
            "Copy as text",
            sheet_to("Copy", lambda sharing: sharing.copy_as_text),
            ("Ctrl+Shift+C",),
            someone,
        ),
        Action("copy_status", "Copy my status", copy_status, ("Shift+Y",), someone),
        Action(
            "gm_version",
            "Copy or export the GM’s version…",
            lambda s: window.dialogs.sharing.gm_version(),
            ("Ctrl+Shift+G",),
            someone,
        ),
        Action("copy_roll", "Copy the roll", copy_roll),
        Action(
            "copy_working",
            "Copy the roll’s full working",
            partial(copy_roll, in_full=True),
            ("Ctrl+Shift+R",),
        ),
        Action(
            "spend_destiny",
            "Plan and spend Destiny…",
            lambda s: window.sheet.plan(),
            ("Ctrl+Shift+L",),
            someone,
        ),
        Action("copy", "Copy selected text, or the roll", copy, (_KEY.Copy,), _always),
        Action(
            "print",
            "Print the sheet…",
            sheet_to("Print", lambda sharing: sharing.print_character),
            ("Ctrl+P",),
            someone,
        ),
        Action(
            "pdf",
            "Save the sheet as PDF…",
            sheet_to("Save", lambda sharing: sharing.save_pdf),
            ("Ctrl+Shift+P",),
            someone,
        ),
        Action(
            "print_blank",
            "Print a blank sheet…",
            lambda s: window.dialogs.sharing.print_character(None),
            (),
            _always,
        ),
        Action(
            "pdf_blank",
            "Save a blank sheet as PDF…",
            lambda s: window.dialogs.sharing.save_pdf(None),
            (),
            _always,
        ),
        paper("paper_A4", "A4"),
        paper("paper_Letter", "Letter"),
        Action(
            "campaign", "Campaign layout", lambda s: window.prepare(), ("F4",), checked=lambda s: s.preparing
        ),
        Action(
            "run",
            "Run layout (GM)",
            lambda s: s.set_playing(False),
            ("F5",),
            checked=lambda s: not (s.playing or s.preparing),
        ),
        Action(
            "play",
            "Play layout (player)",
            lambda s: s.set_playing(True),
            ("F6",),
            checked=lambda s: s.playing and not s.preparing,
        ),
        Action("players_screen", "Players’ screen", lambda s: window.dialogs.players_screen(), ("F7",)),
        Action("picture", "Show the players a picture…", lambda s: window.dialogs.picture(), ("Ctrl+F7",)),
        theme("theme_system", "system", "The system’s theme"),
        theme("theme_dark", "dark", "Dark theme"),
        theme("theme_light", "light", "Light theme"),
        Action("larger", "Larger text", partial(resize_text, by=10), ("Ctrl++", "Ctrl+="), _always),
        Action("smaller", "Smaller text", partial(resize_text, by=-10), ("Ctrl+-",), _always),
        Action("normal", "Normal text", partial(resize_text, by=0), (), _always),
        Action("keys", "Keys", lambda s: window.dialogs.keys(), ("F1",), _always),
        Action("change_keys", "Change keys…", lambda s: window.dialogs.change_keys(), ("Ctrl+,",), _always),
        Action("reference", "Rules reference", lambda s: window.dialogs.reference(), ("F2",), _always),
        Action("about", "About", lambda s: window.dialogs.about(), (), _always),
    )
