"""A random use of every command in the game, and what must be true after any of them."""

import pkgutil
from importlib import import_module

import msgspec
from msgspec.structs import replace

from tests.support.any_kung_fu import any_style
from tests.support.table import BOW, GLAIVE, LONGSWORD, foe, hero, knowing, offered, technique
from wotg_desktop import game
from wotg_desktop.game import compound
from wotg_desktop.game.apply import apply
from wotg_desktop.game.campaign import (
    days,
    destiny,
    encounters,
    notes,
    play_sessions,
    reimport,
    roster,
    scenes,
)
from wotg_desktop.game.campaign.conditions import SetConditions
from wotg_desktop.game.campaign.purchases import Buy, on_offer
from wotg_desktop.game.character import corrections, effects, techniques, vitals
from wotg_desktop.game.character.distance import SetDistance
from wotg_desktop.game.core import action_budget, contests, order
from wotg_desktop.game.core.draft import Command
from wotg_desktop.game.core.in_force import held_by, weapon_among
from wotg_desktop.game.core.resources import NAMES
from wotg_desktop.game.core.roll_terms import context_of, terms_of
from wotg_desktop.game.core.roll_totals import totals_of
from wotg_desktop.game.fight import channelling, initiative, joining, rounds
from wotg_desktop.game.forecast.foes_turn import PlayTurn
from wotg_desktop.game.line.attack import AttackLine, read_told
from wotg_desktop.game.line.calls import AsItFell, read_entry
from wotg_desktop.game.line.words import words_of
from wotg_desktop.game.prompts.prompt import default_command, prompt
from wotg_desktop.game.rolling import (
    attacks,
    chances,
    changed_dice,
    checks,
    groups,
    paper_foes,
    roll_options,
    rolls,
)
from wotg_desktop.game.rolling.second_thoughts import JudgeAgain
from wotg_desktop.game.state.campaign import Campaign, Change, Encounter, Note, Picture
from wotg_desktop.game.state.contests import Contest
from wotg_desktop.game.state.events import Event, Judged, Tone
from wotg_desktop.game.state.tasks import Call, Exchange, PaperFoe, Stage
from wotg_desktop.rules.bonuses import skill_modifiers
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.dice import Reading
from wotg_desktop.rules.effects import KINDS, Condition, landed
from wotg_desktop.rules.gear import Armour
from wotg_desktop.rules.modifiers import Modifier, weigh
from wotg_desktop.rules.notation.foe_line import Troop
from wotg_desktop.rules.outcome import Joss
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.river import Play
from wotg_desktop.rules.sheet import DiceMode, Mob, Side, Specialty
from wotg_desktop.rules.skills import Archetype, Colour, Skill
from wotg_desktop.rules.table_rules import TableRules
from wotg_desktop.text.techniques.reader import read_mechanics

KUNG_FU = knowing(
    technique("Edge", "+10 strike, +5 damage", 1, Colour.CRIMSON),
    technique("Flurry", "1 extra action"),
    technique("Luck", "+1 die"),
    technique("Maul", "+2 damage dice", 0),
    technique("Shell", "+10 armour for the scene", 2),
    technique("Feather", "+10 mobility for the round"),
    technique("Vine", "entangles on a hit", 0),
)
SHEETS = (
    hero("Li", weapons=(LONGSWORD, BOW), styles=KUNG_FU, specialties=(Specialty(Skill.MELEE, "Sword"),)),
    hero("Wen", dice=DiceMode.TOTALS, archetype=Archetype.COURTIER, river_size=3, styles=KUNG_FU),
    hero("Mei", dice=DiceMode.APP, archetype=Archetype.SCHOLAR, health=5, weapons=(BOW,)),
    foe("Ox", dice=DiceMode.APP, weapons=(GLAIVE,), styles=KUNG_FU, armour=Armour("Mail", 10, -5)),
    foe("Rabble", dice=DiceMode.APP, mob=Mob(6), pool=3),
    foe("Wall", mob=Mob(4, defence=15), pool=2),
    foe('<b>李</b> & "Wu"', wulin=False, aura=0, river_size=0, health=3, weapons=()),
)
CAST = [
    *(roster.AddCharacter(fresh(sheet, sheet.name)) for sheet in SHEETS[:5]),
    *(vitals.Adjust(("Li", "Wen", "Ox"), what, 2) for what in ("xia", "corrupt")),
    *(vitals.Adjust(("Li", "Mei"), colour, -2) for colour in (Colour.GOLD, Colour.WHITE)),
    vitals.SetRiver("Li", (5, 9)),
    encounters.SaveEncounter(Encounter("Gate", ((Troop(SHEETS[3]),), (Troop(SHEETS[5], 2),))), "gate"),
]
CONDITIONS = (
    Condition("Poison", "", {Skill.DODGE: -10}, colours_lost=2, damage=9, rounds=2),
    Condition("Curse", lasting=True),
    Condition("Cough", days=4, ended_by=Skill.MEDICINE),
)
TYPED = (
    "5",
    "00",
    "559",
    "7 7 7",
    "55997",
    "=34",
    "+9",
    "-3",
    "21",
    "li 34",
    "wen 5 5 9",
    "ox",
    "?",
    "",
    "３４",
    "²",
)


class Moves:
    """Commands that mostly fit the state, and now and then do not."""

    def __init__(self, random, state, changes):
        self.pick, self.number, self.chance = random.choice, random.randint, random.random
        self.random, self.state, self.changes = random, state, changes

    def who(self):
        return self.pick([*self.state.characters] or ["gone"]) if self.chance() > 0.02 else "gone"

    def some(self):
        return tuple(self.who() for _ in range(self.pick((1, 1, 1, 1, 2, 3, 0))))

    def yes(self):
        return self.pick((False, True))

    def size(self):
        return self.pick((1, 1, 2, 3, 5, 18, 25, 40, 0, -1, 99_999, 10**9))

    def face(self):
        return self.pick((0, 0, 5, 5, 5, 9, 9, 3, 7, 10)) if self.chance() > 0.01 else 12

    def dice(self, most=5):
        return tuple(self.face() for _ in range(self.number(0, most)))

    def text(self):
        return self.pick(("Rain", "Sword", '<b>李</b> & "Wu"', " ", "x" * 200))

    def afflicted(self):
        under = [(who, effect) for who, c in self.state.characters.items() for effect in c.vitals.effects]
        return self.pick(under or [(self.who(), landed(KINDS["downing"]))])

    def technique(self):
        known = [(who, t.name) for who, each in self.state.characters.items() for t in each.sheet.techniques]
        return self.pick(known or [("gone", "Edge")])

    def boost(self):
        active = [(who, b.name) for who, each in self.state.characters.items() for b in each.vitals.boosts]
        return self.pick(active or [self.technique()])

    def sheet(self):
        sheet = replace(self.pick(SHEETS), dice=self.pick(list(DiceMode)), aura=self.number(0, 3))
        return replace(sheet, styles=(any_style(self.random),)) if self.yes() else sheet

    def troop(self):
        return Troop(self.sheet(), self.pick((1, 1, 2, 0)), hidden=self.yes())

    def line(self):
        return replace(self.troop(), copies=1, person=self.who()) if self.yes() else self.troop()

    def note(self):
        return self.pick([*self.state.notes, ""])

    def logged_note(self):
        scene, tone = self.state.scene.number, self.pick((Tone.NOTE, Tone.NOTE, Tone.PLAIN))
        return Event(self.text(), tone=tone, session=self.state.session_number, scene=scene)

    def encounter(self):
        return self.pick([*self.state.encounters, ""])

    def any(self):
        return self.pick(list(MAKERS.values()))(self)

    def from_prompt(self):
        """Mostly forwards, so that exchanges reach their last stages. Unreadable text is refused."""
        asked, luck = prompt(self.state), self.chance()
        if asked.typing and luck < 0.3:
            return read_entry(self.state, self.pick(TYPED)).command
        if choices := asked.answers if luck < 0.75 else offered(asked):
            return self.pick(choices).command
        openers = (attacks.Attack,) * 4 + (
            rounds.NextTurn,
            techniques.UseTechnique,
            checks.RollSkill,
            initiative.RollInitiative,
        )
        now_and_then = (
            groups.GroupCheck,
            checks.Recover,
            checks.TryEscape,
            checks.Block,
            attacks.Defend,
            effects.PutEffect,
        )
        return MAKERS[self.pick(openers * 2 + now_and_then)](self)


def _key(m):
    who, effect = m.afflicted()
    return who, effect.key


def _edited_effect(m):
    who, effect = m.afflicted()
    return who, replace(effect, rounds=m.pick((None, 0, 1, 3)), difficulty=m.size(), lasting=m.yes())


def _correction(m):
    key, change = m.pick(m.changes[-8:] or [("0", Change(m.who(), "damage", 3))])
    return key, change, m.pick((0, 0, 1, 1, 4)), change.who if m.yes() else m.who()


def _second_thought(m):
    attacker, target = m.who(), m.who()
    judged = Judged(0, attacker, m.pick((target, "")) if target != attacker else "", 30, m.pick((20, 35)))
    return str(m.number(0, 99)), judged, m.size(), m.size(), tuple(m.changes[-1:]), m.pick((None, 5))


def _attack_line(m):
    attack, text = (
        attacks.Attack(m.who(), m.some()),
        m.pick(("43v31d28s5", "edge 559 v 21", "v20 disarm", "d9")),
    )
    return attack, read_told(m.state.character(attack.who), text, words_of(text))


def _rules(m):
    return (
        TableRules(
            m.yes(),
            m.yes(),
            m.pick(list(Reading)),
            m.pick(list(Reading)),
            advisor=m.yes(),
            healed_a_day=m.number(0, 3),
            prices=dict.fromkeys(("skill 3", "river 3"), 0),
        ),
    )


def _nothing(m):
    return ()


def _contest(m):
    return m.pick(["", *m.state.contests])


_ARGUMENTS = {
    action_budget.SetActions: lambda m: (m.who(), m.size(), m.number(0, 2)),
    effects.PutEffect: lambda m: (m.some(), m.pick(list(KINDS)), m.pick((None, 3, m.size())), m.yes()),
    effects.SetPayment: lambda m: ({m.pick(list(Colour)): m.number(-1, 3), Colour.GOLD: 2},),
    effects.PayOffEffect: _nothing,
    effects.SufferEffect: _nothing,
    effects.EndEffect: _key,
    effects.CureEffect: _key,
    effects.EditEffect: _edited_effect,
    effects.PutCondition: lambda m: (m.some(), m.pick(CONDITIONS)),
    SetConditions: lambda m: ((*CONDITIONS, Condition(m.text())),),
    attacks.Attack: lambda m: (m.who(), m.some(), m.pick((None, None, None, Skill.PERSUADE))),
    attacks.Defend: lambda m: (m.who(), m.yes(), m.pick((None, m.size()))),
    attacks.CallAttack: lambda m: (m.size(),),
    attacks.CallCritical: lambda m: (m.yes(),),
    attacks.TakeHit: lambda m: (m.who(),),
    attacks.CallDamage: lambda m: (m.size(),),
    attacks.SetWounding: lambda m: (m.yes(),),
    attacks.ChooseDefence: lambda m: (m.pick((Skill.DODGE, Skill.MELEE, Skill.FIGHT)),),
    attacks.Decline: _nothing,
    attacks.StepIn: lambda m: (m.who(),),
    attacks.Verdict: lambda m: m.pick(((m.size(), None), (None, m.size()), ())),
    attacks.FellMob: _nothing,
    attacks.SetSoak: lambda m: (m.number(0, 3),),
    attacks.ChangeDamage: lambda m: (Modifier("Cover", m.number(-20, 20)),),
    attacks.SkipSoak: _nothing,
    attacks.PickEffect: lambda m: (m.pick([*KINDS, None]),),
    checks.RollSkill: lambda m: (m.who(), m.pick((Skill.INITIATIVE, Skill.DODGE, Skill.MELEE)), m.yes()),
    checks.Recover: lambda m: (m.who(),),
    checks.TakeChi: lambda m: (m.pick(list(Colour)),),
    checks.TryEscape: lambda m: (*_key(m), m.pick((None, Skill.ATHLETICS))),
    checks.Block: lambda m: (m.who(), m.who()),
    checks.SetOpponent: lambda m: (m.pick((m.who(), None)),),
    corrections.Correct: _correction,
    JudgeAgain: _second_thought,
    AttackLine: _attack_line,
    AsItFell: _nothing,
    attacks.Stunt: lambda m: (m.text(), m.pick((None, Skill.ATHLETICS)), m.pick((None, GLAIVE))),
    compound.Together: lambda m: (tuple(m.any() for _ in range(m.number(0, 2))),),
    compound.FinishWithDefaults: lambda m: (m.pick((None, attacks.Attack(m.who(), m.some()))),),
    destiny.AwardDestiny: lambda m: (m.some(), m.size(), m.text()),
    Buy: lambda m: (
        who := m.who(),
        m.pick([*on_offer(m.state.characters[who].sheet if who in m.state.characters else m.sheet(), ())]),
    ),
    paper_foes.ApplyPenalty: lambda m: (m.yes(),),
    paper_foes.DescribeFoe: lambda m: (PaperFoe(m.text(), m.yes()),),
    paper_foes.AddTarget: _nothing,
    paper_foes.NoMoreTargets: _nothing,
    destiny.FailCritically: lambda m: (m.who(), m.number(0, 2), m.text(), m.dice(3)),
    encounters.SaveEncounter: lambda m: (
        Encounter(m.text(), ((m.line(), m.line()), (m.line(),))),
        m.encounter(),
    ),
    encounters.DeleteEncounter: lambda m: (m.encounter(),),
    encounters.StartEncounter: lambda m: (m.encounter(),),
    notes.SaveNote: lambda m: (Note(m.text(), m.text()), m.note()),
    notes.DeleteNote: lambda m: (m.note(),),
    notes.ShareNote: lambda m: (m.logged_note(), m.yes()),
    play_sessions.EditRecap: lambda m: (m.number(0, 2), m.text()),
    play_sessions.StartSession: _nothing,
    play_sessions.EditSession: lambda m: (m.number(0, 2), m.text(), m.text()),
    play_sessions.EndSession: lambda m: ({m.who(): m.size()}, m.yes()),
    initiative.RollInitiative: _nothing,
    initiative.RollOwnInitiative: lambda m: (m.who(),),
    joining.Join: lambda m: (m.some(),),
    joining.Leave: lambda m: (m.some(), m.yes()),
    contests.SaveContest: lambda m: (
        Contest(m.text(), m.number(0, 3), m.pick((("",), ("us", "them"))), ticks=m.yes(), secret=m.yes()),
    ),
    contests.StartDuel: lambda m: (m.who(), m.who(), m.number(0, 3)),
    contests.MoveContest: lambda m: (_contest(m), m.number(0, 2), m.number(-2, 2)),
    contests.EndContest: lambda m: (_contest(m),),
    contests.RollTowards: lambda m: (_contest(m),),
    days.PassDays: lambda m: (m.number(0, 9),),
    days.SetDay: lambda m: (m.size(),),
    SetDistance: lambda m: (m.some(), m.pick((0, 5, 30, -1))),
    scenes.ShowPicture: lambda m: (m.pick((None, Picture(b"picture", m.text()))),),
    PlayTurn: lambda m: (m.pick(("", "", m.who())),),
    joining.SetAbsent: lambda m: (m.some(), m.yes()),
    roster.SetSide: lambda m: (m.some(), m.pick(list(Side))),
    groups.GroupCheck: lambda m: (m.some(), m.pick(list(Skill)), m.pick((None, m.size()))),
    groups.GatherDefences: _nothing,
    groups.CallFor: lambda m: (m.who(), Call(m.dice(3), m.size(), m.yes())),
    groups.SettleGroup: _nothing,
    order.ShareInitiative: lambda m: (m.some(), m.yes()),
    joining.BringWave: _nothing,
    joining.SetHidden: lambda m: (m.some(), m.yes()),
    order.SetInitiative: lambda m: (m.who(), m.size()),
    order.MoveInOrder: lambda m: (m.who(), m.number(-1, 4)),
    order.HoldTurn: lambda m: (m.who(), m.text()),
    order.ActNow: lambda m: (m.who(),),
    order.WaitForNextRound: lambda m: (m.who(),),
    roll_options.BuyDie: lambda m: (m.pick(("xia", "aura")),),
    roll_options.Corrupt: lambda m: (m.pick((m.who(), "")),),
    roll_options.ChangePool: lambda m: (m.pick((1, -1, 25, -9)),),
    roll_options.AddModifier: lambda m: (Modifier(m.text(), m.pick((5, -10, 999, 1000))),),
    roll_options.RemoveModifier: lambda m: (m.number(0, 1),),
    roll_options.ToggleDifficulty: lambda m: (m.size(),),
    roll_options.ToggleSpecialty: lambda m: (m.text(),),
    roll_options.ToggleStyle: _nothing,
    roll_options.ToggleZeros: _nothing,
    roll_options.SetDiceMode: lambda m: (m.pick(list(DiceMode)),),
    roll_options.OpposeWith: lambda m: (m.pick(list(Skill)),),
    rolls.Throw: lambda m: (m.pick((None, m.dice())),),
    rolls.CallTotal: lambda m: (m.size(),),
    rolls.MoveDie: lambda m: (m.pick(("wash", "float", "flow")), m.face(), m.chance() < 0.2),
    rolls.SetPlay: lambda m: (Play(m.dice(1), m.dice(2), m.dice(1)), m.pick((None, m.face()))),
    rolls.ChooseSet: lambda m: (m.face(),),
    rolls.Take: _nothing,
    rolls.Abandon: _nothing,
    rolls.SwitchRoll: _nothing,
    roster.AddCharacter: lambda m: (fresh(m.sheet(), m.pick(SHEETS).name),),
    roster.ImportCharacter: lambda m: (fresh(m.sheet(), m.pick(SHEETS).name),),
    roster.AddTroop: lambda m: (m.troop(), m.chance() < 0.2),
    roster.Duplicate: lambda m: (m.who(),),
    roster.EditSheet: lambda m: (m.who(), m.sheet()),
    roster.SetPrivateNotes: lambda m: (m.who(), m.text()),
    roster.SetPortrait: lambda m: (m.who(), m.pick((b"", b"picture"))),
    roster.Remove: lambda m: (m.some(),),
    rounds.StartFight: _nothing,
    rounds.NextTurn: _nothing,
    rounds.EndRound: _nothing,
    rounds.EndFight: _nothing,
    scenes.EndScene: lambda m: (m.text(),),
    scenes.NameScene: lambda m: (m.text(),),
    scenes.WriteNote: lambda m: (m.text(), m.yes()),
    scenes.NameCampaign: lambda m: (m.text(),),
    roster.SetEveryonesDice: lambda m: (m.pick(list(DiceMode)),),
    scenes.LeaveNote: lambda m: (m.text(),),
    scenes.SetTableRules: _rules,
    techniques.UseTechnique: lambda m: (
        *m.technique(),
        None,
        m.pick((None, None, 2, 9)),
        m.pick((None, *Joss)),
        m.pick((None, None, m.some())),
        m.pick((None, None, m.who(), "")),
    ),
    techniques.SwitchCondition: lambda m: (*m.boost(), m.pick(("in rain", "against mobs", m.text()))),
    channelling.SwitchStance: lambda m: m.boost(),
    channelling.KeepUp: lambda m: (m.yes(),),
    attacks.MakeReply: lambda m: (m.technique()[1],),
    attacks.PassReply: _nothing,
    joining.SetSeenAs: lambda m: (m.who(), m.pick(("", "A boatman", m.text()))),
    attacks.ChangeTarget: lambda m: (m.some(),),
    techniques.PickColour: lambda m: (*m.boost(), m.pick(list(Colour))),
    changed_dice.ChangeDie: lambda m: (m.face(), m.pick((None, m.face()))),
    techniques.Improvise: lambda m: (
        m.who(),
        Cost(m.number(-1, 2)),
        m.text(),
        read_mechanics(m.pick(("+10 initiative", "an extra action", "+1 die", ""))),
    ),
    techniques.EndBoost: lambda m: m.boost(),
    reimport.UpdateCharacter: lambda m: (m.who(), fresh(m.sheet())),
    vitals.DealDamage: lambda m: (m.some(), m.size()),
    vitals.Heal: lambda m: (m.some(), m.size(), m.yes()),
    vitals.Adjust: lambda m: (m.some(), m.pick([*NAMES, "xia", "corrupt"]), m.pick((2, -1, -3, m.size()))),
    vitals.SetResource: lambda m: (m.who(), m.pick(list(NAMES)), m.size()),
    vitals.SetRiver: lambda m: (m.who(), m.dice(3)),
    vitals.TransferChi: lambda m: (m.who(), m.who(), m.pick(list(Colour)), m.number(0, 3)),
    vitals.ShareChi: lambda m: (m.who(), m.pick(list(Colour)), m.number(-3, 3)),
    vitals.Wield: lambda m: (m.who(), m.pick(("Bow", "Longsword", "Glaive", "Bare hands"))),
}
MAKERS = {kind: lambda m, kind=kind, given=given: kind(*given(m)) for kind, given in _ARGUMENTS.items()}


def every_command():
    for module in pkgutil.walk_packages(game.__path__, f"{game.__name__}."):
        import_module(module.name)
    found, parents = set(), [Command]
    while parents:
        children = parents.pop().__subclasses__()
        found |= {each for each in children if each.__module__.startswith(game.__name__)}
        parents += children
    return {each for each in found if not each.__name__.startswith("_")}


def cast_with_any_kung_fu(random):
    styled = (replace(sheet, styles=(*sheet.styles, any_style(random))) for sheet in SHEETS[:4])
    return [*CAST, *(roster.EditSheet(sheet.name, sheet) for sheet in styled)]


def check_choices(state):
    """A choice is refused exactly when it says why."""
    asked = prompt(state)
    assert asked.default is None or (asked.default in asked.answers and not asked.default.why)
    assert default_command(state) == (asked.default and asked.default.command)
    assert not state.task or asked.answers or asked.typing
    plays = [rolls.SetPlay(advice.play, advice.taken.face) for advice in chances.plays(state)]
    for command, why in [*((c.command, c.why) for c in offered(asked)), *((play, "") for play in plays)]:
        try:
            apply(state, command)
        except Refusal as refusal:
            assert why, f"{command} was offered, and refused: {refusal}"
        else:
            assert not why, f"{command} was accepted, although {why}"


def check_kung_fu(state):
    """Nothing is in force without a present user, nothing serves twice, and targets have no order."""
    for who, each in state.characters.items():
        assert len({boost.id for boost in each.vitals.boosts}) == len(each.vitals.boosts)
        for held in held_by(state, who):
            assert held.boost.by or not (held.user.is_down or held.user.vitals.away)
            assert held.boost in state.characters[held.user.id].vitals.boosts
        for boost in each.vitals.boosts:
            served = [(each.slot, each.who) for each in boost.served if each.slot]
            assert len(set(served)) == len(served)
    task = state.task
    if isinstance(task, Exchange) and task.stage is Stage.ATTACK and task.roll:
        turned = replace(task, targets=task.targets[::-1])
        assert totals_of(state, task.roll, turned).count == totals_of(state, task.roll, task).count


def _uncached(state, task):
    """The open roll's numbers, from the whole character."""
    roll = task.roll
    character, context = state.character(roll.who), context_of(state, task, roll.who, roll)
    terms = terms_of(context, roll.use, roll.skill)
    weapon = roll.weapon or weapon_among(
        character, held_by(state, roll.who, task.serial), attacking=context.attacking and not context.social
    )
    return weigh(
        (*skill_modifiers(character, weapon, roll.skill, terms, roll.table or state.table), *roll.modifiers)
    )


def check_state(state):
    assert msgspec.json.decode(msgspec.json.encode(state), type=Campaign) == state
    if odds := chances.roll_odds(state):
        assert all(0 <= chance <= 1 for _, chance in odds.bars)
    check_kung_fu(state)
    if (task := state.task) and task.roll and task.roll.skill:
        assert totals_of(state, task.roll, task).modifiers == _uncached(state, task)
    for each in state.characters.values():
        own = each.vitals
        assert len(own.river) <= each.sheet.river_size
        assert min(own.damage, own.aura, own.xia_joss, own.corrupt_joss, *each.chi.values()) >= 0
        assert len({effect.key for effect in own.effects}) == len(own.effects)
        assert not own.absent or (own.away and each.sheet.is_hero)
        assert not (own.hidden and each.sheet.is_hero)
        assert not each.sheet.mob or not (
            own.aura or own.xia_joss or own.corrupt_joss or any(own.chi.values())
        )
    if fight := state.fight:
        placed = [place.who for place in (*fight.order, *fight.departed)]
        assert len(set(placed)) == len(placed)
        assert not any(state.characters[place.who].vitals.away for place in fight.order)
        assert {fight.last_target, *fight.targets.values()} <= {None, *state.characters}
        assert fight.turn is None or (fight.begun and fight.place(fight.turn))
        assert all(min(place.full, place.free, place.extra) >= 0 for place in fight.order)
