"""What the River panel adds to a prompt: a Reply's chance, what is a switch, and the sample's hints."""

from msgspec.structs import replace

from wotg_desktop.game.apply import apply
from wotg_desktop.game.character.techniques import SwitchCondition, UseTechnique
from wotg_desktop.game.core.contests import RollTowards
from wotg_desktop.game.fight.channelling import SwitchStance
from wotg_desktop.game.fight.summary import FIGHT_OVER
from wotg_desktop.game.prompts.choices import Choice, Prompt
from wotg_desktop.game.rolling import attacks, chances, roll_options
from wotg_desktop.game.rolling.paper_foes import ApplyPenalty, DescribeFoe
from wotg_desktop.game.sample import NAME
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import Exchange, Stage
from wotg_desktop.models.views import glossary
from wotg_desktop.models.views.ink import Ink
from wotg_desktop.rules.odds.spreads import percent
from wotg_desktop.rules.refusal import Refusal

_SWITCHES = (
    roll_options.ToggleSpecialty,
    roll_options.ToggleStyle,
    roll_options.ToggleZeros,
    attacks.CallCritical,
    attacks.ChooseDefence,
    attacks.SetSoak,
    attacks.SetWounding,
    SwitchCondition,
    SwitchStance,
    RollTowards,
    ApplyPenalty,
    DescribeFoe,
)

_HINTS = {
    Stage.DEFENCE: "The target rolls a defence, and must beat the attack. A hit by 10 or more is critical.",
    Stage.DAMAGE: "A hit rolls one damage die, and one more for each 5 that it won by.",
    Stage.SOAK: "Armour comes off first. The target can then spend Aura dice to soak what is left.",
}


def is_switch(choice: Choice) -> bool:
    return isinstance(choice.answer, _SWITCHES)


def identity(choice: Choice) -> str:
    """What stays the same about a chip while its number changes. A modifier is known by its words."""
    if isinstance(choice.answer, RollTowards | ApplyPenalty | DescribeFoe):
        return choice.text
    return (
        choice.text
        if isinstance(choice.answer, roll_options.RemoveModifier) and choice.why
        else repr(choice.answer)
    )


def ink_of(choice: Choice) -> Ink | None:
    """A bonus and a penalty must not look alike."""
    if choice.warning:
        return "warning"
    if isinstance(choice.answer, roll_options.RemoveModifier):
        return "jade" if choice.text.rpartition(" ")[2].startswith("+") else "danger"
    return "gold" if choice.on else None


def meaning(choice: Choice) -> str:
    """The sentence for the game's word that a choice spends, if there is one."""
    match choice.answer:
        case roll_options.BuyDie("xia"):
            return glossary.XIA_JOSS
        case roll_options.BuyDie() | attacks.SetSoak():
            return glossary.AURA
        case roll_options.Corrupt():
            return glossary.CORRUPT_JOSS
    return ""


def listed(state: Campaign, prompt: Prompt) -> tuple[Choice, ...]:
    """With no dice to look at, the answers get a list of their own, after any kung fu that follows up."""
    if not state.task or state.task.roll:
        return ()
    found = (*(each for each in prompt.options if isinstance(each.answer, UseTechnique)), *prompt.answers)
    return found if found[1:] else ()


def with_chance(state: Campaign, choice: Choice) -> Choice:
    """A Reply is tried on a copy of the campaign, so that its chance counts all that it would bring."""
    if not isinstance(choice.answer, attacks.MakeReply) or choice.why:
        return choice
    try:
        odds = chances.roll_odds(apply(state, choice.answer).state)
    except Refusal:
        return choice
    return (
        replace(choice, key=f"{percent(odds.bars[0][1])} to hit") if odds and odds.goal == "Hit" else choice
    )


def sample_hint(state: Campaign, how_to_attack: str) -> str:
    """A hint for each step of an attack, in the sample campaign only."""
    task = state.task
    if state.about.name != NAME or not (state.fight and state.fight.begun):
        return ""
    if task is None:
        if state.clashes:
            return "That is a whole attack. Next turn passes it on, and Undo takes anything back."
        return f"Try an attack: {how_to_attack}, pick a target, and take each step with Enter."
    if not isinstance(task, Exchange):
        return ""
    if task.stage is not Stage.ATTACK:
        return _HINTS.get(task.stage, "Choose what follows the attack, or take the default with Enter.")
    if task.roll and task.roll.rolled:
        return "The gold set counts. Click a River die to add it, or one of a rolled pair to save it."
    return "Matching dice make a set, worth 10 for each die plus its face. So three 5s are 35."


def is_time_for_destiny(state: Campaign) -> bool:
    """While the summary of a fight shows."""
    over = state.report is not None and state.report.title == FIGHT_OVER and not state.task
    return over and any(each.sheet.is_hero for each in state.characters.values())
