"""Style sheets for the few stock widgets. Set locally: one for the whole app doubles paint time."""

from wotg_desktop.ui.style.theme import look


def field_style() -> str:
    t = look.tokens
    return f"""
    QLineEdit, QPlainTextEdit {{
        background: {t.card}; color: {t.text}; border: 1px solid {t.line}; border-radius: 6px;
        padding: {look.px(4)}px {look.px(6)}px; placeholder-text-color: {t.muted};
        selection-background-color: {t.accent}; selection-color: {t.on_accent};
    }}
    QLineEdit:focus, QPlainTextEdit:focus {{ border-color: {t.accent}; }}
    """


def scroll_bar_style() -> str:
    return f"""
    QScrollBar {{ background: {look.tokens.panel}; border: none; }}
    QScrollBar:vertical {{ width: 10px; }}
    QScrollBar:horizontal {{ height: 10px; }}
    QScrollBar::handle {{ background: {look.tokens.line}; border-radius: 3px; margin: 2px; }}
    QScrollBar::handle:vertical {{ min-height: 28px; }}
    QScrollBar::handle:hover {{ background: {look.tokens.muted}; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
    """


def menu_style() -> str:
    t = look.tokens
    return f"""
    QMenuBar {{ background: {t.window}; color: {t.muted}; border: none; padding-left: 4px; }}
    QMenuBar::item {{ padding: 4px 9px; background: none; border-radius: 4px; }}
    QMenuBar::item:selected {{ background: {t.raised}; color: {t.text}; }}
    QMenu {{ background: {t.panel}; color: {t.text}; border: 1px solid {t.line}; padding: 4px; }}
    QMenuBar, QMenu {{ font-family: "{look.font().family()}"; font-size: {look.px(13)}px; }}
    QMenu {{ menu-scrollable: 1; }}
    QMenu::item {{ padding: {look.px(4)}px 20px {look.px(4)}px 12px; border-radius: 4px; }}
    QMenu::item:selected {{ background: {t.raised}; }}
    QMenu::item:disabled {{ color: {t.muted}; font-style: italic; }}
    QMenu::separator {{ height: 1px; background: {t.line}; margin: 4px 8px; }}
    """
