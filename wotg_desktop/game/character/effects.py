"""Putting effects and conditions on people, and taking them off."""

from msgspec.structs import replace

from wotg_desktop.game.core.action_budget import spend_action
from wotg_desktop.game.core.draft import Command, Draft, does
from wotg_desktop.game.core.resources import EFFECT, names, pay
from wotg_desktop.game.state.campaign import Campaign, Change
from wotg_desktop.game.state.events import EventKind, Tone
from wotg_desktop.game.state.tasks import Landing
from wotg_desktop.rules import chi, effects, limits
from wotg_desktop.rules.character import Character
from wotg_desktop.rules.chi import Cost
from wotg_desktop.rules.effects import KINDS, YARDS_A_TURN, Condition, Effect, EffectKind
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.skills import Colour
from wotg_desktop.rules.validity import checked
from wotg_desktop.rules.words import counted, listed


def how_it_ends(effect: Effect) -> str:
    kind, ways = effect.rules, []
    if effect.rounds:
        later = {1: "this round", 2: "next round"}.get(effect.rounds)
        ways.append(f"after {later}" if later else f"after {effect.rounds} rounds, counting this one")
    if effect.days:
        ways.append(f"after {counted(effect.days, 'day')}")
    if effect.yards:
        ways.append(
            f"when they are back: {effect.yards} yards away, and {YARDS_A_TURN} nearer after each turn"
        )
    if kind.escape:
        ways.append(f"with {listed((skill.label for skill in kind.escape.skills), 'or')} {effect.difficulty}")
    if kind.cure:
        ways.append(f"for {kind.cure}")
    return "Ends " + (", or ".join(ways) or ("when the GM says" if effect.lasting else "with the scene"))


def why_not_land(character: Character, kind: EffectKind, damage: int | None) -> str:
    if character.sheet.mob:
        return "A mob takes no critical effects"
    if kind.holds and damage == 0:
        return "A hit that deals no damage does not hold"
    if kind.disarms and not weapon_to_lose(character):
        return f"{character.does('holds')} no weapon"
    return ""


def weapon_to_lose(character: Character) -> str:
    return "" if character.held == character.sheet.bare_hands else character.held.name


def _is_ailment(effect: Effect) -> bool:
    """Someone suffers Poison or Maiming, but is Prone."""
    return bool(effect.condition or effect.rules.cure)


def put(draft: Draft, who: str, effect: Effect, paid: str = "", changes: tuple[Change, ...] = ()) -> None:
    character = draft[who]
    change = Change(who, EFFECT, 1, effect, character.effect(effect.key))
    draft.set_vitals(who, effects=effects.with_effect(character.vitals.effects, checked(effect)))
    verb, what = ("suffers", effect.rules.name) if _is_ailment(effect) else ("is", effect.rules.state)
    state = f"{character.verb(verb)} {what}"
    yards = f" {effect.yards} yards" if effect.yards else ""
    draft.tell(
        f"{character.name} "
        f"{f'pays {paid} and ' if paid else ''}{state}{yards}{', in secret' * effect.secret}.",
        who,
        public="" if effect.secret else does(who, verb, what),
        detail=how_it_ends(draft[who].effect(effect.key) or effect),
        changes=(*changes, change),
        kind=EventKind.LASTING_HARM if effect.lasting else None,
        what=effect.rules.state,
    )


def lift(draft: Draft, who: str, key: str, how: str = "", changes: tuple[Change, ...] = ()) -> None:
    character = draft[who]
    if effect := character.effect(key):
        draft.set_vitals(who, effects=tuple(each for each in character.vitals.effects if each is not effect))
        kind = effect.rules
        verb, what = (
            ("recovers", f"from {kind.name}") if _is_ailment(effect) else ("is", f"no longer {kind.state}")
        )
        over = f"{character.verb(verb)} {what}"
        draft.tell(
            f"{character.name} {over}{how}.",
            who,
            public="" if effect.secret else does(who, verb, what),
            tone=Tone.QUIET if effect.yards else Tone.PLAIN,
            changes=(Change(who, EFFECT, -1, effect), *changes),
            kind=EventKind.RECOVERY if effect.lasting else None,
            what=kind.state,
        )


def prices(state: Campaign, landing: Landing) -> tuple[int, ...]:
    """Each amount of Any Chi that the target could pay, cheapest first."""
    kind, purse = landing.effect.rules, sum(state.character(landing.who).chi.values())
    steps = landing.effect.yards // kind.yards_per_die if kind.yards_per_die else 1
    return tuple(kind.price * step for step in range(1, steps + 1) if 0 < kind.price * step <= purse)


def left_after(effect: Effect, paid: int) -> Effect | None:
    """What remains of an effect once this much chi is paid against it."""
    kind = effect.rules
    yards = effect.yards - paid // kind.price * kind.yards_per_die
    return replace(effect, yards=yards) if yards > 0 else None


def land(
    draft: Draft,
    who: str,
    kind: EffectKind,
    *,
    damage: int | None,
    dice: int,
    offer: bool = True,
    secret: bool = False,
    days: int | None = None,
    attack: int = 0,
) -> None:
    """Put a critical effect on someone, first offering them its price."""
    character = draft[who]
    if why := why_not_land(character, kind, damage):
        raise Refusal(f"{why}.")
    effect = effects.landed(kind, damage=damage or 0, dice=dice, weapon=weapon_to_lose(character))
    effect = replace(effect, rounds=None, days=days, lasting=True) if days else effect
    # Paying cannot keep someone on their feet who is already down, but a second push is a new one.
    if secret:
        put(draft, who, replace(effect, secret=True))
    elif offer and kind.price and (effect.yards or not character.effect(kind.key)):
        draft.push(Landing(draft.serial(), who, effect, attack=attack))
    else:
        put(draft, who, effect)


def advance(draft: Draft, landing: Landing) -> None:
    """Keep the proposed payment payable, and skip the question when nothing can be paid."""
    pools, amounts = draft[landing.who].chi, prices(draft.state, landing)
    if not amounts:
        SufferEffect().run(draft)
    elif sum(landing.payment.values()) not in amounts or any(
        n > pools[c] for c, n in landing.payment.items()
    ):
        draft.set_task(replace(landing, payment=chi.propose_payment(pools, Cost(amounts[-1]))))


def _landing(draft: Draft) -> Landing:
    if not isinstance(task := draft.state.task, Landing):
        raise Refusal("No effect is waiting to land.")
    return task


def _under(draft: Draft, who: str, key: str) -> Effect:
    if not (effect := draft[who].effect(key)):
        raise Refusal(f"{draft[who].does('is')} not under that effect.")
    return effect


class PutEffect(Command, frozen=True):
    """`size` is the damage that sets a hold, or the damage dice that set a distance."""

    who: tuple[str, ...]
    kind: str
    size: int | None = None
    offer: bool = True
    secret: bool = False
    days: int | None = None

    def run(self, draft: Draft) -> str:
        kind = KINDS[self.kind]
        if self.size is not None:
            limits.within("The size", self.size, 1, limits.POOL if kind.yards_per_die else limits.AMOUNT)
        # If it can land on nobody, the first of them says why.
        able = [who for who in self.who if not why_not_land(draft[who], kind, self.size)] or [*self.who]
        # Payments are asked for from the top of the stack.
        for who in reversed(able) if self.offer and kind.price else able:
            land(
                draft,
                who,
                kind,
                damage=self.size,
                dice=self.size or 1,
                offer=self.offer,
                secret=self.secret,
                days=self.days,
            )
        return f"{kind.name} on {names(draft, able)}"


class SetPayment(Command, frozen=True):
    payment: dict[Colour, int]

    def run(self, draft: Draft) -> str:
        landing, amount = _landing(draft), sum(self.payment.values())
        if amount not in prices(draft.state, landing):
            raise Refusal(f"{amount} chi is not a price of {landing.effect.rules.name}.")
        chi.check_payment(draft[landing.who].chi, Cost(amount), self.payment)
        draft.set_task(replace(landing, payment=self.payment))
        return "Choice of chi"


class PayOffEffect(Command, frozen=True):
    def run(self, draft: Draft) -> str:
        landing = _landing(draft)
        name, kind, amount = draft[landing.who].name, landing.effect.rules, sum(landing.payment.values())
        paid, changes = pay(draft, landing.who, Cost(amount), landing.payment)
        draft.pop()
        with draft.results_of(landing.attack):
            if rest := left_after(landing.effect, amount):
                put(draft, landing.who, rest, paid, tuple(changes))
            else:
                text, public = (
                    f"{name} pays {paid} to withstand {kind.name}.",
                    does(landing.who, "withstands", kind.name),
                )
                draft.tell(text, landing.who, public=public, changes=changes)
        return f"{name} pays against {kind.name}"


class SufferEffect(Command, frozen=True):
    def run(self, draft: Draft) -> str:
        landing = _landing(draft)
        draft.pop()
        with draft.results_of(landing.attack):
            put(draft, landing.who, landing.effect)
        return f"{draft[landing.who].does('is')} {landing.effect.rules.state}"


class EndEffect(Command, frozen=True):
    who: str
    key: str

    def run(self, draft: Draft) -> str:
        effect = _under(draft, self.who, self.key)
        lift(draft, self.who, self.key)
        return f"Ending {effect.rules.state} on {draft[self.who].name}"


class CureEffect(Command, frozen=True):
    who: str
    key: str

    def run(self, draft: Draft) -> str:
        kind = _under(draft, self.who, self.key).rules
        if not kind.cure:
            raise Refusal(f"Chi does not end {kind.name}.")
        paid, changes = pay(draft, self.who, kind.cure)
        spend_action(draft, self.who, full=False)
        lift(draft, self.who, self.key, f", for {paid}", tuple(changes))
        return f"{draft[self.who].name} cures {kind.state}"


class EditEffect(Command, frozen=True):
    who: str
    effect: Effect

    def run(self, draft: Draft) -> str:
        character, old = draft[self.who], _under(draft, self.who, checked(self.effect).key)
        draft.set_vitals(
            self.who, effects=tuple(self.effect if e is old else e for e in character.vitals.effects)
        )
        text = f"{old.rules.name} on {character.name} is changed. {how_it_ends(self.effect)}."
        if old.secret != self.effect.secret:
            audience = "kept from" if self.effect.secret else "shown to"
            text = f"{old.rules.name} on {character.name} is {audience} the players."
        draft.tell(text, self.who, public="" if self.effect.secret else None, tone=Tone.QUIET)
        if self.effect.lasting and (old.secret or not old.lasting):
            draft.amend_event(kind=EventKind.LASTING_HARM, what=old.rules.state)
        return f"Changing {old.rules.state} on {character.name}"


class PutCondition(Command, frozen=True):
    who: tuple[str, ...]
    condition: Condition
    secret: bool = False

    def run(self, draft: Draft) -> str:
        if not self.condition.name.strip():
            raise Refusal("A condition needs a name.")
        for who in self.who:
            put(draft, who, replace(effects.from_condition(self.condition), secret=self.secret))
        return f"{self.condition.name} on {names(draft, self.who)}"
