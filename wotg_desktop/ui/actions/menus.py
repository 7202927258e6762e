"""Where each action sits in the menus, by id."""

from collections.abc import Sequence

from wotg_desktop.ui.actions.registry import MenuItem

Items = Sequence[MenuItem]

# A line for each group of a menu.
# fmt: off
_ORDER: Items = (
    "hold", "act_now", "wait", "-",
    "set_initiative", "band", "move_up", "move_down", "distance", "-",
    "join", "leave", "hide", "seen_as", "side", "absent",
)
_DEEDS: Items = ("social_attack", "duel", "block", "wield", "-", "recover", "transfer", "improvise")
_PRINT: Items = ("print", "pdf", "-", "print_blank", "pdf_blank", "-", "paper_A4", "paper_Letter")
_OTHER: Items = (*_DEEDS, "take_hit", "critical_failure")

BAR: dict[str, Items] = {
    "Campaign": (
        "new_campaign", "new_solo", "demo", "open", "-",
        "name_campaign", "save_copy", "saved", "backups", "-",
        "pass_days", "start_session", "end_session", "sessions", "leave_note", "log", "-",
        "encounters", "notes", "library", "conditions", "table_rules", "-",
        "close", "quit",
    ),
    "Edit": ("undo", "redo", "history", "-", "copy", "note", "correct", "-", "palette", "change_keys"),
    "Character": (
        "new_character", "import_character", "paste_sheet", "paste_style", "removed", "-",
        "go_to", "edit_sheet", "edit_kung_fu", "next_tab", "duplicate", "-",
        "spend_destiny", "award_destiny", "-",
        "export_character", "copy_text", ("Print", _PRINT), "gm_version", "-",
        "remove", "remove_beaten",
    ),
    "Fight": (
        "initiative", "next_turn", "play_turn", "all_heroes", "all_foes", "dice", "-",
        "add_combatant", "start_encounter", "next_wave", "start_fight", ("Order", _ORDER), "-",
        "damage", "heal", "chi", "effect", "end_effect", "joss", "set_number", "-",
        "contests", "forecast", "-",
        "end_round", "end_fight", "end_scene", "name_scene",
    ),
    "Act": (
        "attack", "roll", "technique", "-",
        *_DEEDS, "-",
        "take_hit", "critical_failure",
    ),
    "Roll": (
        "enter", "finish", "previous", "following", "-",
        "wash", "float", "flow", "choose_set", "best_play", "fold_plays", "-",
        "xia", "aura", "corrupt", "reroll", "set_die", "-",
        "modifier", "difficulty", "style", "zeros", "app_dice", "gather", "-",
        "copy_roll", "copy_working", "switch_roll", "abandon",
    ),
    "View": (
        "campaign", "run", "play", "players_screen", "picture", "-",
        "bookkeeping", "-",
        "theme_system", "theme_dark", "theme_light", "-",
        "larger", "smaller", "normal",
    ),
    "Help": ("keys", "reference", "about"),
}

PLAYER_BAR: dict[str, Items] = {
    "File": (
        "new_solo", "new_campaign", "open", "-",
        "save_copy", "saved", "backups", "-",
        "log", "library", "conditions", "table_rules", "-",
        "close", "quit",
    ),
    "Edit": BAR["Edit"],
    "Character": (
        "go_to", "new_character", "import_character", "paste_sheet", "paste_style", "removed", "-",
        "edit_sheet", "edit_kung_fu", "next_tab", "-",
        "spend_destiny", "award_destiny", "-",
        "export_character", "copy_status", "copy_text", ("Print", _PRINT), "-",
        "duplicate", "remove",
    ),
    "Act": (
        "initiative", "attack", "social_attack", "roll", "technique", "improvise", "wield", "-",
        "defend", "dodge", "parry", "take_hit", "critical_failure", "-",
        "damage", "heal", "chi", "chi_menu", "recover", "transfer", "receive_chi", "-",
        "effect", "end_effect", "joss", "set_number", "-",
        "contests", "distance", "forecast", "-",
        "end_round", "end_fight", "end_scene", "pass_days",
    ),
    "Roll": BAR["Roll"],
    "View": tuple(item for item in BAR["View"] if item not in ("players_screen", "picture")),
    "Help": BAR["Help"],
}

PERSON: Items = (
    "edit_sheet", "edit_kung_fu", "duplicate", "-",
    "side", "absent", "hide", "seen_as", "join", "leave", "-",
    "damage", "heal", "joss", "award_destiny", "-",
    "export_character", "copy_text", "print", "-",
    "remove", "remove_beaten",
)

COMBATANT: Items = (
    "roll", "technique", ("Other actions", _OTHER), "-",
    "end_effect", "joss", "set_number", "-",
    *_ORDER, "-",
    "edit_sheet", "duplicate", "remove",
)
# fmt: on
