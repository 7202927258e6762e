"""Where each action sits in the menus, by id."""

from collections.abc import Sequence

from wotg_desktop.ui.actions.registry import MenuItem


def _ids(text: str) -> tuple[str, ...]:
    return tuple(text.split())


_ORDER = _ids("hold act_now wait - set_initiative move_up move_down - join leave hide")
_DEEDS = _ids("social_attack block wield - recover transfer improvise")

BAR: dict[str, Sequence[MenuItem]] = {
    "Campaign": _ids(
        "new_campaign new_solo demo open - name_campaign save_copy saved backups - "
        "start_session end_session sessions leave_note log - "
        "encounters library conditions table_rules - close quit"
    ),
    "Edit": _ids("undo redo history - note correct - palette"),
    "Character": (
        *_ids("new_character import_character paste_sheet removed - go_to edit_sheet next_tab duplicate -"),
        *_ids("spend_destiny award_destiny - export_character copy_text"),
        ("Print", _ids("print pdf - print_blank pdf_blank - paper_A4 paper_Letter")),
        *_ids("- remove remove_beaten"),
    ),
    "Fight": (
        *_ids("initiative next_turn - add_combatant start_encounter next_wave start_fight"),
        ("Order", _ORDER),
        *_ids(
            "- damage heal chi effect end_effect joss set_number - end_round end_fight end_scene name_scene"
        ),
    ),
    "Act": (*_ids("attack roll technique -"), *_DEEDS, *_ids("- dodge parry take_hit - critical_failure")),
    "Roll": _ids(
        "enter finish previous following - wash float flow choose_set best_play fold_plays - "
        "xia aura corrupt - modifier difficulty style zeros app_dice - abandon"
    ),
    "View": _ids("run play players_screen - theme_system theme_dark theme_light - larger smaller normal"),
    "Help": _ids("keys reference about"),
}

COMBATANT: Sequence[MenuItem] = (
    *_ids("roll technique"),
    ("Other actions", (*_DEEDS, "take_hit", "critical_failure")),
    *_ids("- end_effect joss set_number -"),
    *_ORDER,
    *_ids("- edit_sheet duplicate remove"),
)
