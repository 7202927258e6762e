"""What can be decided at each stage of an attack."""

from msgspec.structs import replace

from wotg_desktop.game.character import effects, moments
from wotg_desktop.game.character.moments import is_reply
from wotg_desktop.game.core.action_budget import cannot_attack, limits_passed, warning
from wotg_desktop.game.core.new_rolls import defences
from wotg_desktop.game.core.roll_totals import totals_of
from wotg_desktop.game.core.sides import likely_targets, same_side
from wotg_desktop.game.prompts.choices import Choice, Prompt, Topic, TopicId
from wotg_desktop.game.prompts.kung_fu_prompt import for_the_gm, reminders, switch_choices, technique_choice
from wotg_desktop.game.prompts.moves import person, weapon_choices
from wotg_desktop.game.prompts.paper_prompt import called_attack, with_paper_foes
from wotg_desktop.game.prompts.roll_prompt import roll_prompt
from wotg_desktop.game.rolling import attacks, chances, exchange, groups
from wotg_desktop.game.rolling.exchange import name_of
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.game.state.tasks import PAPER, Exchange, PaperFoe, Roll, Stage
from wotg_desktop.rules.effects import KINDS, EffectKind, landed
from wotg_desktop.rules.modifiers import STEPS, Modifier, total_of
from wotg_desktop.rules.outcome import CRITICAL_MARGIN, Outcome, to_beat
from wotg_desktop.rules.words import counted, dice_count, listed, signed

_STEP = {
    Stage.ATTACK: "Attack",
    Stage.DEFENCE: "Defence",
    Stage.VERDICT: "Defence",
    Stage.DAMAGE: "Damage",
    Stage.SOAK: "Soak",
    Stage.EFFECT: "Effect",
    Stage.REPLY: "Reply",
}


def exchange_prompt(state: Campaign, task: Exchange) -> Prompt:
    prompt = roll_prompt(state, task, task.roll) if task.roll else Prompt("", task.attacker or task.target)
    if task.stage is Stage.VERDICT:
        prompt = _verdict(state, task)
    elif task.stage is Stage.EFFECT:
        prompt = _effect(state, task)
    elif task.stage is Stage.REPLY:
        prompt = _reply(state, task)
    elif task.stage is Stage.DAMAGE:
        prompt = _damage(state, task, prompt)
    elif task.roll:
        shape = {Stage.ATTACK: _attack, Stage.DEFENCE: _defence}.get(task.stage, _soak)
        prompt = shape(state, task, task.roll, prompt)
    stages = {
        "Attack": task.attacker,
        "Defence": True,
        "Damage": task.wounds,
        "Soak": task.wounds and task.target,
        "Effect": task.attacker,
        "Reply": task.stage is Stage.REPLY,
    }
    if attacks.can_change_target(task):
        prompt = replace(
            prompt, topics=(*prompt.topics, Topic(TopicId.TARGET, "Target", lambda: _targets(state, task)))
        )
    if PAPER in (task.attacker, task.target):
        prompt = with_paper_foes(state, task, prompt)
    steps = tuple(name for name, there in stages.items() if there)
    lines = (*prompt.lines, *(() if task.stage is Stage.REPLY else for_the_gm(state, task)))
    return replace(prompt, title=_title(state, task), lines=lines, steps=steps, step=_STEP[task.stage])


def _targets(state: Campaign, task: Exchange) -> list[Choice]:
    others = (
        each for each in likely_targets(state, state.character(task.attacker)) if (each.id,) != task.targets
    )
    return [
        *(person(state, each, attacks.ChangeTarget((each.id,))) for each in others),
        Choice("Someone on paper", attacks.ChangeTarget(()), "The GM calls the defence"),
    ]


def _title(state: Campaign, task: Exchange) -> str:
    if task.attacker == PAPER:
        return f"{state.character(task.target).does('is')} attacked"
    targets = [name_of(state, who) for who in task.targets if who] or [str(task.foe)] * (
        task.foe != PaperFoe()
    )
    shown = listed(targets) if len(targets) <= 2 else f"{targets[0]} and {len(targets) - 1} more"
    verb = "replies" if task.reply else "confronts" if task.social else "attacks"
    title = f"{state.character(task.attacker).does(verb)} {'to ' if task.reply and shown else ''}{shown}"
    return title.strip() + (f": {task.stunt}" if task.stunt else "")


def _wounding(task: Exchange) -> tuple[Choice, ...]:
    choice = Choice(
        "Deals damage", attacks.SetWounding(not task.wounds), "Only if the GM says so", on=task.wounds
    )
    return (choice,) if task.social else ()


def _weapons(state: Campaign, who: str) -> tuple[Topic, ...]:
    choices = weapon_choices(state.character(who), warning(limits_passed(state, who, full=False)))
    return (Topic(TopicId.WEAPON, "Weapon", lambda: choices),) if len(choices) > 1 else ()


def _attack(state: Campaign, task: Exchange, roll: Roll, prompt: Prompt) -> Prompt:
    hardest = (
        chances.hardest_target(state, task)
        if roll.rolled and task.targets[1:] and chances.plays(state)
        else None
    )
    passed = (
        cannot_attack(state.character(roll.who))
        if task.reply
        else limits_passed(state, roll.who, full=True, attack=True)
    )
    weighed = (
        f"The River plays are weighed against {name_of(state, hardest)}, the hardest to hit."
        if hardest
        else ""
    )
    return replace(
        prompt,
        lines=(*prompt.lines, weighed) if weighed else prompt.lines,
        options=(*prompt.options, *_wounding(task)),
        topics=(*prompt.topics, *(() if task.social or roll.rolled else _weapons(state, roll.who))),
        warning=warning((*passed, *exchange.out_of_reach(state, task))) or prompt.warning,
    )


def _step_in(state: Campaign, task: Exchange) -> tuple[Topic, ...]:
    def allies() -> list[Choice]:
        target = state.character(task.target)
        able = [c for c in state.characters.values() if not c.is_down and not c.vitals.away]
        able = sorted(able, key=lambda each: not same_side(each, target))
        return [
            Choice(c.name, attacks.StepIn(c.id)) for c in able if c.id not in (task.attacker, task.target)
        ]

    return (
        (Topic(TopicId.STEP_IN, "Step in", allies),)
        if task.attack and task.target and not task.defence
        else ()
    )


def _defence(state: Campaign, task: Exchange, roll: Roll, prompt: Prompt) -> Prompt:
    defender = state.character(roll.who)
    need = (
        f"{defender.does('needs')} {to_beat(task.incoming)} to beat {task.incoming}."
        if task.incoming is not None
        else ""
    )
    called = () if task.attack else (called_attack(task),)
    prompt = replace(prompt, lines=(*filter(None, [need]), *prompt.lines), topics=(*called, *prompt.topics))
    if roll.rolled:
        return prompt
    ways = [
        Choice(chances.defence_name(each), attacks.ChooseDefence(each.skill), on=each.skill is roll.skill)
        for each in defences(state, task, roll.who)
        if each.skill
    ]
    decline = [Choice("No roll", attacks.Decline(), "The GM names a difficulty")] if task.attack else []
    if groups.can_gather(state, task):
        decline.append(
            Choice("All defences at once", groups.GatherDefences(), "Type them down the list, or by name")
        )
    return replace(
        prompt,
        by_name=bool(groups.can_gather(state, task)),
        options=(*ways, *decline, *prompt.options, *_wounding(task)),
        topics=(*prompt.topics, *_step_in(state, task)),
    )


def _verdict(state: Campaign, task: Exchange) -> Prompt:
    if not task.attack:
        own = f"{state.character(task.target).does('has')} {task.defence.total}. " if task.defence else ""
        answers = (
            Choice("It missed", attacks.Verdict(margin=-1)),
            Choice("It hit", attacks.Verdict(margin=0)),
        )
        line = f"{own}What did the attack reach?"
        return Prompt("", task.target, lines=(line,), answers=answers, typing="Type the attack’s total")
    if task.target == PAPER:
        question = f"What is the defence{' of the next target' if task.met else ''}?"
    else:
        target = state.character(task.target)
        down = f"{target.does('is')} {target.health_word(state.table)} and cannot defend"
        question = f"{down if target.is_down else target.does('does') + ' not roll'}. What is the difficulty?"
    hits = [(m, Outcome(m).result_dice) for m in (0, 5, CRITICAL_MARGIN)]
    return Prompt(
        "",
        task.attacker,
        lines=(f"The attack is {task.attack.total}. {question}",),
        options=_wounding(task),
        topics=_step_in(state, task),
        answers=(
            *(
                Choice(
                    text,
                    attacks.Verdict(margin=margin),
                    f"{dice_count(dice)} of damage" if task.wounds else "",
                )
                for text, (margin, dice) in zip(("Hit", "Hit by 5", "Critical hit"), hits, strict=True)
            ),
            Choice("Miss", attacks.Verdict(margin=-1)),
        ),
        typing="Type the GM’s number",
    )


def _hit(task: Exchange) -> str:
    return "A critical hit" if Outcome(task.margin).critical else "A hit"


def _by(task: Exchange) -> str:
    return f", by {task.margin}" if task.margin else ""


def _on(state: Campaign, task: Exchange) -> str:
    """The title names the target, unless more are waiting."""
    return f" on {name_of(state, task.target)}" if task.targets[1:] else ""


def _damage(state: Campaign, task: Exchange, prompt: Prompt) -> Prompt:
    if task.attacker == PAPER:
        # Another roll may have come between, so it says which hit this is.
        hit = ""
        if task.incoming is not None and task.defence:
            dice = Outcome(task.incoming - task.defence.total).result_dice
            hit = (
                f"{task.incoming} against {task.defence.total} hits, for "
                f"{counted(dice, 'damage die', 'damage dice')}. "
            )
        line = f"{hit}How much damage? The app takes off armour, then offers soak."
        critical = Outcome(task.margin).critical
        switch = Choice("Critical hit", attacks.CallCritical(not critical), "Its effect follows", on=critical)
        return Prompt("", task.target, lines=(line,), options=(switch,), typing="Type the damage")
    hit = f"{_hit(task)}{_on(state, task)}{_by(task)}."
    if task.roll:
        return replace(prompt, lines=(hit, *prompt.lines))
    dice = totals_of(state, exchange.damage_roll(state, task), task).count
    fell = Choice(
        f"Remove {min(dice, state.character(task.target).left) if task.target else dice}", attacks.FellMob()
    )
    attacker = state.character(task.attacker)
    return replace(
        prompt,
        lines=(f"{hit} Each damage die removes one of the mob.",),
        options=tuple(
            technique_choice(state, attacker, each) for each in exchange.more_damage_dice(state, task)
        ),
        answers=(fell,),
        default=fell,
    )


def _soak(state: Campaign, task: Exchange, roll: Roll, prompt: Prompt) -> Prompt:
    parts = exchange.through_armour(state, task)
    coming = max(total_of(parts), 0)
    working = f": {exchange.damage_text(parts)}" if parts[1:] else ""
    target = state.character(roll.who)
    lines = (f"{target.does('faces')} {coming} damage{working}.", *reminders(target))
    steps = [
        Choice(signed(n), attacks.ChangeDamage(Modifier("GM", n))) for n in sorted(STEPS, key=lambda n: n > 0)
    ]
    change = Topic(TopicId.DAMAGE, "Change the damage", lambda: steps)
    prompt = replace(prompt, topics=(change, *prompt.topics))
    skip = Choice(f"Take {coming} unsoaked" if roll.base else f"Take {coming}", attacks.SkipSoak())
    most = exchange.soak_dice(state, task)
    dice = [Choice(f"{n} Aura", attacks.SetSoak(n), on=n == roll.base) for n in range(1, most + 1)]
    dice += switch_choices(roll.who, moments.to_judge(state, task, roll))
    if not roll.base:
        return replace(prompt, lines=lines, options=tuple(dice), answers=(skip,), default=skip, typing="")
    throw = replace(prompt.answers[0], text=f"Soak with {dice_count(roll.base)}") if prompt.default else None
    answers = (throw or prompt.answers[0], skip)
    return replace(prompt, lines=lines, options=tuple(dice), answers=answers, default=throw)


def _effect(state: Campaign, task: Exchange) -> Prompt:
    def choice(kind: EffectKind) -> Choice:
        effect = landed(kind, damage=task.taken, dice=task.damage_dice)
        hint = f"{effect.yards} yards" if effect.yards else kind.summary
        if kind.holds:
            hint += f". {effects.how_it_ends(effect)}"
        why = effects.why_not_land(state.character(task.target), kind, task.taken) if task.target else ""
        return Choice(kind.name, attacks.PickEffect(kind.key), hint, why)

    offered = exchange.offered_effects(state, task)
    answers = [choice(kind) for kind in offered]
    nothing = Choice("No effect" if offered else "Carry on", attacks.PickEffect(None))
    usual = exchange.usual_effect(state, task)
    rest = [kind for kind in KINDS.values() if kind not in offered]
    others = Topic(TopicId.EFFECT, "Any effect (GM)", lambda: [*answers, *map(choice, rest)])
    against_mob = exchange.target_is_a_mob(state, task)
    ask = "Pick one effect, or none." if offered else "Kung fu can still follow it up."
    size = (
        f", felling {task.taken}"
        if against_mob and task.wounds
        else f" for {task.taken} damage"
        if task.wounds
        else _by(task)
    )
    return Prompt(
        "",
        task.attacker,
        lines=(f"{_hit(task)}{_on(state, task)}{size}. {ask}",),
        options=_follow_ups(state, task, task.attacker),
        topics=() if against_mob else (others,),
        answers=(*answers, nothing),
        default=answers[offered.index(usual)] if usual else nothing,
    )


def _follow_ups(state: Campaign, task: Exchange, who: str) -> tuple[Choice, ...]:
    """Kung fu for what has just happened, apart from Replies."""
    character = state.character(who)
    techniques = [
        t for t in moments.techniques_after_attack(state, task, who) if not is_reply(state, task, t)
    ]
    judged = switch_choices(who, moments.to_judge(state, task, who=who))
    return (*(technique_choice(state, character, each) for each in techniques), *judged)


def _reply(state: Campaign, task: Exchange) -> Prompt:
    target = state.character(task.target)
    held = warning(cannot_attack(target))
    free = [
        Choice(f"Reply with {name}", attacks.MakeReply(name), "In force", warning=held)
        for name in exchange.replies(state, task)
    ]
    paid = [
        replace(
            technique_choice(state, target, t),
            text=f"Reply with {t.name}",
            answer=attacks.MakeReply(t.name),
            warning=held,
        )
        for t in moments.techniques_after_attack(state, task, task.target)
        if is_reply(state, task, t)
    ]
    no = Choice("Pass", attacks.PassReply())
    return Prompt(
        "",
        task.target,
        lines=(f"{target.name} {'was hit' if task.struck else 'was not hit'}, and may answer.",),
        options=_follow_ups(state, task, task.target),
        answers=(*free, *paid, no),
        default=free[0] if free and not held else no,
    )
