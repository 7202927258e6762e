"""The window: menus above, the welcome screen or the panels, and a line of status below."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QObject, Qt, QTimer
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from wotg_desktop.game.prompts.choices import Answer
from wotg_desktop.models.store import Store
from wotg_desktop.models.views.resume_view import where_we_stopped
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.storage.disk.campaign_guard import is_database
from wotg_desktop.storage.disk.folders import CAMPAIGN_SUFFIX
from wotg_desktop.ui.actions import menus
from wotg_desktop.ui.actions.game_actions import GAME_ACTIONS
from wotg_desktop.ui.actions.registry import Action, Actions
from wotg_desktop.ui.campaign.bookmark import Bookmark
from wotg_desktop.ui.input.keyboard import Keyboard
from wotg_desktop.ui.sheet.panel import SheetPanel
from wotg_desktop.ui.style.stock_style import menu_style
from wotg_desktop.ui.style.theme import extra_percent, look
from wotg_desktop.ui.widgets.frames import column, row, screen_of
from wotg_desktop.ui.widgets.slips import DoubleClickGuard
from wotg_desktop.ui.widgets.splitter import GAP
from wotg_desktop.ui.widgets.text import menu_text
from wotg_desktop.ui.window.banner import Banner
from wotg_desktop.ui.window.campaigns import Campaigns
from wotg_desktop.ui.window.layout_switch import layout_switch
from wotg_desktop.ui.window.saving import Saving
from wotg_desktop.ui.window.status_line import StatusLine
from wotg_desktop.ui.window.welcome import Welcome
from wotg_desktop.ui.window.workspace import Workspace

if TYPE_CHECKING:
    from wotg_desktop.ui.campaign.layout import CampaignLayout
    from wotg_desktop.ui.window.dialogs import Dialogs

_SIZE = (1366, 700)
_TITLE_BAR = 32
_ROOM_FOR_THE_SWITCH = 640


class MainWindow(QMainWindow):
    def __init__(self, store: Store, own_actions: Callable[["MainWindow"], Iterable[Action]]) -> None:
        super().__init__()
        self.store = store
        self.campaigns = Campaigns(self, store, self.announce)
        self.saving = Saving(self, store, self.campaigns)
        self.commands = Actions(self, store, (*GAME_ACTIONS, *own_actions(self)))
        self._keyboard = Keyboard(self, self.commands)
        DoubleClickGuard(self)
        self.commands.native_menus = self.menuBar().isNativeMenuBar()
        self.commands.rebound.connect(self._rearrange)
        self._table: Workspace | None = None
        self._campaign: CampaignLayout | None = None
        self._bookmark = Bookmark()
        self._banner: Banner | None = None
        self._shown: object = None  # The session whose panels are up.
        self._leaving = False  # It closes whatever could not be saved.
        self._menus: Mapping[str, menus.Items] = {}
        self.setAcceptDrops(True)
        if not self.restoreGeometry(QByteArray.fromBase64(store.settings.window.encode())):
            room = screen_of(self).availableSize()
            self.resize(min(_SIZE[0], room.width()), min(_SIZE[1], room.height() - _TITLE_BAR))
        size = screen_of(self).availableSize() if self.isMaximized() else self.size()
        self._extra = extra_percent(size.width(), size.height())  # Added to the text size.
        self._wear()
        store.opened.connect(self._opened)
        store.rearranged.connect(self._rearrange)
        store.changed.connect(self._name_window)
        store.said.connect(self._said)
        store.style_paste_asked.connect(self._paste_style)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._system_theme_changed)

    @property
    def table(self) -> Workspace:
        if self._campaign:
            raise Refusal("That is done in the Run or the Play layout.")
        if self._table is None:
            raise Refusal("Open or start a campaign first.")
        return self._table

    @property
    def sheet(self) -> SheetPanel:
        return (self._campaign or self.table).sheet

    def prepare(self) -> None:
        self._bookmark.visiting = False
        self.store.set_preparing(True)

    def visit(self) -> "CampaignLayout":
        """The Campaign layout. If this leaves the table, Esc goes back to it."""
        if not self.store.preparing:
            self._bookmark.visiting = True
            self.store.set_preparing(True)
        assert self._campaign
        return self._campaign

    def start(self, path: Path | None = None, *, demo: bool = False) -> None:
        """Open what was asked for, or else the last campaign, and show the window."""
        if demo:
            self.campaigns.demo(path)
        elif path:
            self.open_path(path)
        else:
            self.campaigns.resume()
        if self.centralWidget() is None:
            self._build()
        if self.store.settings_notice:
            self.announce(self.store.settings_notice, {})
        self.show()

    def open_path(self, path: Path) -> None:
        """A campaign is opened. Anything else is offered as a character."""
        if path.suffix.casefold() == CAMPAIGN_SUFFIX or is_database(path):
            self.campaigns.open(path)
        else:
            self.dialogs.import_character(path)

    @cached_property
    def dialogs(self) -> "Dialogs":
        from wotg_desktop.ui.window.dialogs import Dialogs

        return Dialogs(self, self.store, self.commands, self.campaigns)

    def _paste_style(self, arguments: tuple[object, ...]) -> None:
        self.dialogs.paste_style_for(arguments)

    def show_drafts(self) -> None:
        self.dialogs.drafts()

    def announce(self, text: str, offers: Mapping[str, Answer], take_keys: bool = True) -> None:
        if self.centralWidget() is None:
            self._build()
        if self._banner:
            self._banner.hide()
            self._banner.deleteLater()
        self._banner = Banner(self.store, text, offers)
        self._notices.addWidget(self._banner)
        self._banner.closed.connect(self._take_keys)
        self._banner.present(take_keys)

    def warn(self, text: str, offers: Mapping[str, Answer], take_keys: bool = True) -> None:
        """Announce a fault in saving. A later write shows that it has passed, and takes the notice away."""
        self.announce(text, offers, take_keys)
        if self._banner:
            self.store.logged.connect(self._banner.dismiss)

    @property
    def offers(self) -> Mapping[str, Answer]:
        """What the banner offers, if one is up."""
        return self._banner.offers if self._banner and not self._banner.isHidden() else {}

    def _take_keys(self) -> None:
        self._body.setFocus(Qt.FocusReason.OtherFocusReason)
        if self._table:
            self._table.river.line.follow_the_calls()

    def restyle(self, **settings: object) -> None:
        self.store.remember(**settings)
        self._wear()
        self._rearrange()
        self.store.changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_corner()
        if extra_percent(self.width(), self.height()) != self._extra:
            QTimer.singleShot(0, self, self._fit_text)

    def _fit_text(self) -> None:
        if (extra := extra_percent(self.width(), self.height())) != self._extra:
            self._extra, editing = extra, bool(self._table and self._table.sheet.editing)
            self.restyle()
            if editing:
                self.sheet.edit()

    def _rearrange(self) -> None:
        banner = self._banner if self._banner and not self._banner.isHidden() else None
        old = self._table
        self._build()
        if old and self._table:
            self._table.sheet.follow(old.sheet)
        if banner:
            self.announce(banner.text, banner.offers)

    def quit(self) -> None:
        self.close()

    def shut_down(self) -> None:
        """Save what can be saved, and close without asking."""
        self._leaving = True
        self.close()

    def _wear(self) -> None:
        look.wear(self.store.settings.theme, self.store.settings.text_scale + self._extra)
        self.setFont(look.font())  # Or else it would keep the system's, which is slow to look up.
        self.menuBar().setStyleSheet(menu_style())

    def _build(self) -> None:
        """Panels are made afresh for each campaign, layout, theme and text size."""
        self.store.autosave.finish()
        store, self._banner = self.store, None
        self._show_menus(menus.PLAYER_BAR if store.playing and not store.preparing else menus.BAR)
        native = self.commands.native_menus  # Such a menu bar has no corner for the switch.
        switch = layout_switch(store, self.commands)
        self._show_in_corner(QWidget() if native else switch)
        if old := self.takeCentralWidget():
            # It must outlive the click that replaced it, but hear no more from the store.
            for listener in old.findChildren(QObject):
                store.disconnect(listener)
            old.hide()
            old.deleteLater()
        self._table = Workspace(store, self.commands) if store.session and not store.preparing else None
        self._keyboard.table = self._table
        self._campaign = self._campaign_layout() if store.preparing else None
        self._body = body = self._table or self._campaign or Welcome(store, self.commands, self.campaigns)
        self._notices = row()
        self._notices.setContentsMargins(GAP, 0, GAP, 2)
        central = QWidget()
        foot = StatusLine(store, self.commands)
        central.setLayout(column(self._notices, (body, 1), row((foot, 1), switch) if native else foot, gap=0))
        self.setCentralWidget(central)
        self._take_keys()
        self._name_window()

    def _campaign_layout(self) -> "CampaignLayout":
        from wotg_desktop.ui.campaign.layout import CampaignLayout  # No start shows it.

        return CampaignLayout(self.store, self.commands, self._bookmark)

    def _show_in_corner(self, new: QWidget) -> None:
        old = self.menuBar().cornerWidget()
        new.setParent(self.menuBar())  # Setting the corner does not keep it alive.
        self.menuBar().setCornerWidget(new)
        self._fit_corner()
        if old:
            old.hide()
            old.deleteLater()

    def _fit_corner(self) -> None:
        """In a narrow window the menus need the room, and View has the layouts."""
        if corner := self.menuBar().cornerWidget():
            corner.setVisible(self.width() >= look.px(_ROOM_FOR_THE_SWITCH))

    def _opened(self) -> None:
        if self.store.session is not self._shown and not self.store.preparing:
            self._bookmark = Bookmark()
        self._build()
        session, shown, self._shown = self.store.session, self._shown, self.store.session
        if self._table and session and session is not shown and (paragraphs := where_we_stopped(session)):
            self.table.river.show_resume(paragraphs)
        if session is not shown:
            self.saving.mention_drafts()

    def _name_window(self) -> None:
        store = self.store
        name = (store.selected.name if store.selected and store.is_unnamed_own_file else store.title).replace(
            "[*]", "[*][*]"
        )
        self.setWindowTitle(f"{name} – WotG Desktop" if name else "WotG Desktop")

    def _said(self, text: str, refused: bool) -> None:
        if refused and self.store.session is None:
            self.announce(text, {})

    def _system_theme_changed(self) -> None:
        if self.store.settings.theme == "system":
            self.restyle()

    def _show_menus(self, bar: Mapping[str, menus.Items]) -> None:
        if bar is self._menus:
            return
        self._menus = bar
        for old in self.menuBar().actions():
            self.menuBar().removeAction(old)
            if parent := old.parent():
                parent.deleteLater()
        for title, items in bar.items():
            menu = self.commands.add_menu(self.menuBar(), title, items)
            menu.aboutToShow.connect(partial(self._fill, menu, items))

    def _fill(self, menu: QMenu, items: menus.Items) -> None:
        self.commands.fill(menu, items, native=self.commands.native_menus)
        if "open" in items and self.store.settings.recent:
            recent = QMenu("Open recent", menu)
            recent.menuAction().setMenuRole(QAction.MenuRole.NoRole)
            menu.insertMenu(menu.actions()[items.index("open") + 1], recent)
            for path, name in self.store.recent().items():
                entry = QAction(menu_text(name), recent, menuRole=QAction.MenuRole.NoRole)
                entry.triggered.connect(partial(self._open_recent, path))
                recent.addAction(entry)

    def _open_recent(self, path: Path, _checked: bool = False) -> None:
        self.store.do(partial(self.campaigns.open, path))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.store.do(partial(self.open_path, Path(url.toLocalFile())))

    def closeEvent(self, event: QCloseEvent) -> None:
        trouble, offers = self.saving.secure()
        if trouble and not self._leaving:
            self.warn(trouble, {**offers, "Quit anyway": self.shut_down})
            event.ignore()
            return
        for child in self.children():
            if isinstance(child, QWidget) and child.isWindow():
                child.close()
        self.store.remember(window=bytes(self.saveGeometry().toBase64().data()).decode())
        if self.store.session:
            self.store.session.close()
        super().closeEvent(event)
