"""The id of every action, so that a misspelt one in a menu or on a button fails the type check."""

from typing import Literal

GameActionId = Literal[
    "next_turn", "initiative", "attack", "damage", "heal", "chi", "effect", "roll", "technique", "note",
    "add_combatant", "hold", "act_now", "social_attack", "block", "recover", "transfer", "improvise",
    "wield", "end_effect", "joss", "set_number", "dodge", "parry", "take_hit", "critical_failure",
    "award_destiny", "set_initiative", "move_up", "move_down", "wait", "join", "leave",
    "hide", "next_wave", "start_encounter", "start_fight", "end_round", "end_fight", "end_scene",
    "start_session", "name_scene", "name_campaign", "leave_note", "correct", "go_to", "duplicate", "remove",
    "remove_beaten", "wash", "float", "flow", "choose_set", "best_play", "fold_plays", "xia", "aura",
    "corrupt", "modifier", "difficulty", "style", "zeros", "app_dice", "abandon", "switch_roll",
    "reroll", "defend", "chi_menu", "receive_chi", "set_die", "side", "absent",
    "band", "all_heroes", "all_foes", "gather", "seen_as", "bookkeeping", "play_turn",
    "pass_days", "contests", "duel", "distance", "dice",
]  # fmt: skip

WindowActionId = Literal[
    "forecast", "picture", "spend_destiny", "copy_working",
    "enter", "finish", "previous", "following", "undo", "redo", "history", "palette", "demo",
    "new_campaign", "new_solo", "open", "save_copy", "saved", "close", "quit", "backups", "table_rules",
    "conditions", "library", "encounters", "sessions", "end_session", "log", "removed", "new_character",
    "edit_sheet", "next_tab", "import_character", "paste_sheet", "export_character", "copy_text", "print",
    "pdf", "print_blank", "pdf_blank", "run", "play", "players_screen", "larger", "smaller", "normal",
    "copy", "copy_roll",
    "change_keys",
    "keys", "reference", "about", "paper_A4", "paper_Letter", "theme_system", "theme_dark", "theme_light",
    "copy_status", "gm_version",
    "campaign", "notes", "edit_kung_fu", "paste_style",
]  # fmt: skip

ActionId = Literal[GameActionId, WindowActionId]
