"""The sample campaign: a short past session, then a fight on a salt ferry, played into its second round."""

from wotg_desktop.game.campaign import encounters, notes, play_sessions, scenes
from wotg_desktop.game.campaign.conditions import SetConditions
from wotg_desktop.game.campaign.days import PassDays
from wotg_desktop.game.campaign.roster import AddCharacter
from wotg_desktop.game.character import vitals
from wotg_desktop.game.character.effects import PutCondition
from wotg_desktop.game.character.techniques import UseTechnique
from wotg_desktop.game.compound import Together
from wotg_desktop.game.core import order
from wotg_desktop.game.core.contests import SaveContest
from wotg_desktop.game.core.draft import Command, Draft
from wotg_desktop.game.fight import rounds
from wotg_desktop.game.fight.initiative import RollOwnInitiative
from wotg_desktop.game.prompts.prompt import prompt
from wotg_desktop.game.rolling import attacks
from wotg_desktop.game.rolling.rolls import SetPlay, Take, Throw
from wotg_desktop.game.sample.cast import (
    ABBOT,
    AMBUSH,
    CAST,
    MARSH_FEVER,
    MEI,
    OFF_STAGE,
    PEI,
    SALT_COUGH,
    SALT_GUILD,
    SMUGGLERS,
    WEN,
)
from wotg_desktop.game.state.contests import Contest
from wotg_desktop.rules.notation.typed_dice import read_faces
from wotg_desktop.rules.outcome import Joss
from wotg_desktop.rules.river import Play


class _Played(Command, frozen=True):
    """A roll or an exchange with its dice and decisions given. Every other step takes its default."""

    start: Command
    then: tuple[str | Command, ...]

    def run(self, draft: Draft) -> str:
        label = Together((self.start,)).run(draft)
        waiting = list(self.then)
        while task := draft.state.task:
            if waiting and isinstance(step := waiting[0], Command):
                waiting.pop(0)
            elif task.roll and not task.roll.rolled:
                step = Throw(read_faces(str(waiting.pop(0))))
            elif task.roll:
                step = Take()
            else:
                default = prompt(draft.state).default
                assert default
                step = default.command
            Together((step,)).run(draft)
        return label


def script() -> list[Command]:
    def initiative(who: str, faces: str, *floated: int) -> Command:
        return _Played(RollOwnInitiative(who), (faces, SetPlay(Play(float=floated))) if floated else (faces,))

    def attack(who: str, target: str, *then: str | Command) -> Command:
        return _Played(attacks.Attack(who, (target,)), then)

    turn = rounds.NextTurn()
    return [
        *map(AddCharacter, CAST),
        SetConditions((MARSH_FEVER,)),
        encounters.SaveEncounter(AMBUSH),
        Together(
            (
                *(AddCharacter(each, away=True) for each in OFF_STAGE),
                notes.SaveNote(SALT_GUILD, "sample-guild"),
                play_sessions.StartSession("Last week"),
                scenes.NameScene("The magistrate’s banquet"),
                scenes.WriteNote("Mei Lan shamed Inspector Rong before his guests.", shared=True),
                scenes.WriteNote("Madam Luo overheard where the party is going."),
                scenes.EndScene("The burnt wharf"),
                scenes.WriteNote("In the ashes, Wen found a splinter of a temple bell.", shared=True),
                scenes.WriteNote("Widow Tao will take them over the marsh at dawn.", shared=True),
                PutCondition((PEI,), SALT_COUGH),
                PassDays(2),
                play_sessions.EndSession(dict.fromkeys((WEN, MEI, PEI), 2)),
                scenes.LeaveNote("Madam Luo has sold the party’s route to the Iron Abbot."),
            ),
            "Last week’s session",
        ),
        play_sessions.StartSession(),
        scenes.NameScene("The salt ferry"),
        vitals.Adjust((WEN,), Joss.XIA, 2),
        vitals.Adjust((MEI,), Joss.CORRUPT, 1),
        rounds.StartFight(called=False),
        SaveContest(Contest("The ferry reaches the rapids", 6, ticks=True)),
        Together(
            (
                initiative(WEN, "2 2 8 6", 2),
                initiative(MEI, "8 8 8 1", 8),
                initiative(PEI, "4 4 1", 4, 4),
                initiative(ABBOT, "7 7 3 1"),
                initiative(SMUGGLERS, "9 5 2"),
            ),
            "Initiative for round 1",
        ),
        attack(MEI, SMUGGLERS, "6 6 3 1", "5 5 0"),
        turn,
        attack(ABBOT, WEN, "7 7 7 2 1 0", "3 3 9 6 1", "8 2", "2 6"),
        turn,
        # Wen's last target is his default, and only the Abbot takes an attack through every step.
        attack(WEN, ABBOT, "5 5 6 2 1", SetPlay(Play(float=(5,))), "8 8 8 4 3 1"),
        turn,
        order.HoldTurn(PEI, "until the Abbot leaves the tiller"),
        attack(SMUGGLERS, PEI, "9 9 3", "6 4 1", "4 7 2", "1 1"),
        turn,
        Together(
            (
                order.SetInitiative(MEI, 38),
                order.SetInitiative(WEN, 31),
                order.SetInitiative(ABBOT, 27),
                order.SetInitiative(SMUGGLERS, 19),
                order.SetInitiative(PEI, 17),
            ),
            "Initiative for round 2",
        ),
        UseTechnique(MEI, "Hem Catches the Heel"),
        attack(MEI, ABBOT, "9 9 9 4", "2 2 6 5 1 0", "7 7 7 1 0", "0 2"),
        turn,
    ]
