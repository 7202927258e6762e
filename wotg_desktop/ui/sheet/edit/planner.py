"""The Destiny page: the wish list, what can be bought, and the ledger."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from wotg_desktop.game.campaign.purchases import Buy, why_not_buy
from wotg_desktop.game.campaign.scenes import SetTableRules
from wotg_desktop.game.state.campaign import Campaign
from wotg_desktop.models.forms.price_form import with_price
from wotg_desktop.models.forms.sheet_edits import Path, value_at
from wotg_desktop.models.views import planner_view
from wotg_desktop.rules import limits
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.sheet import TRAIT_GROUPS, Buying, DestinyEntry, Purchase, Sheet
from wotg_desktop.rules.skills import Skill
from wotg_desktop.text.techniques.costs import read_cost
from wotg_desktop.text.techniques.reader import retyped
from wotg_desktop.ui.canvas.layout import Blank, Pen, Piece, button_width
from wotg_desktop.ui.sheet.edit import story
from wotg_desktop.ui.sheet.edit.form import ROW, Form, Span, before_remover
from wotg_desktop.ui.style.theme import look
from wotg_desktop.ui.widgets.button import Face

_DESTINY = Span(-limits.AMOUNT, limits.AMOUNT)
_PRICE, _MOST = 44, 40
_BUY, _WISH = Face("Buy", "chip"), Face("Wish", "chip")


def _priced(key: str, state: Campaign, text: str) -> SetTableRules:
    return SetTableRules(replace(state.table, prices=with_price(state.table.prices, key, text)))


class Planner:
    def __init__(self, library: Sequence[Style]) -> None:
        self._library, self._untrained = library, False

    def __call__(self, pen: Pen, form: Form) -> None:
        sheet = form.sheet
        taken = pen.text(look.px(28), f"{sheet.destiny_left} Destiny", "title") + look.px(8)
        pen.part(taken).text(
            look.px(32), f"left of {sheet.destiny_earned} that {sheet.short_name} earned", "small", "muted"
        )
        pen.skip(30)
        pen.paragraph(
            "No source gives prices. Type each once, and it is kept for its kind and rating.",
            "small",
            "muted",
        )
        pen.skip(6)
        columns = pen.columns(pen.abreast(300, 2))
        # The wish list grows, so it has a column of its own, or the foot, where it moves no button.
        for name, members in planner_view.offers(sheet, self._library).items():
            with columns[0].card() as inner:
                self._group(inner, form, name, members)
        for part in (_wishes, _ledger):
            with columns[-1].card() as inner:
                part(inner, form)
        pen.y = max(each.y for each in columns)

    def _group(self, pen: Pen, form: Form, name: str, members: list[Purchase]) -> None:
        pen.skip(2)
        pen.heading(name)
        if name == planner_view.UNTRAINED and not self._untrained:
            pen.buttons(
                (
                    Face(f"Show {len(members)}", "chip"),
                    partial(self._show_untrained, form),
                    "Show untrained skills",
                )
            )
            return
        for each in members[:_MOST]:
            _line(
                pen.part(0, pen.width - button_width(_WISH) - look.px(4)),
                form,
                each,
                f"{each.kind} {each.of} {each}",
            )
            face = replace(_WISH, on=each in form.sheet.wishes)
            pen.last(button_width(face)).button(
                face, partial(form.apply, partial(_toggled, each)), f"Wish for {each}"
            )
            pen.skip(ROW + 1)
            _effects(pen, form, each)
        if new := _new(form, name):
            pen.flow([new], look.px(ROW))

    def _show_untrained(self, form: Form) -> None:
        self._untrained = True
        form.canvas.rewrite()


def _toggled(purchase: Purchase, sheet: Sheet) -> Sheet:
    others = tuple(each for each in sheet.wishes if each != purchase)
    return replace(sheet, wishes=others if purchase in sheet.wishes else (*others, purchase))


def _line(pen: Pen, form: Form, purchase: Purchase, place: str, wish: Path = ()) -> None:
    """Its title, its price and Buy. `wish` is its path on the sheet, if it has one."""
    height, price = look.px(ROW), form.store.state.table.prices.get(purchase.price_key)
    room = pen.width - button_width(_BUY) - look.px(_PRICE + 10)
    if wish and _is_written(purchase):
        form.name(pen.part(0, room), (*wish, "name"), f"Name of wish {wish[1] + 1}", role="strong")
    else:
        pen.part(0, room).text(height, str(purchase), "strong")
    key = f"price of {place}"
    form.others[key] = partial(_priced, purchase.price_key)
    box, text = pen.part(room + look.px(5), look.px(_PRICE)).box(height), "" if price is None else str(price)
    pen.page.controls.append(
        Blank(box, key, f"Price of {purchase}", text, "price", "small", "number", alone=True)
    )
    affordable = (
        price is not None and price <= form.sheet.destiny_left and not why_not_buy(form.sheet, purchase)
    )
    face = replace(_BUY, on=affordable, ink="jade" if affordable else "muted")
    pen.last(button_width(_BUY)).button(face, partial(_buy, form, purchase, wish, key), f"Buy {purchase}")


def _is_written(purchase: Purchase) -> bool:
    return purchase.kind is Buying.TECHNIQUE or (
        purchase.kind in (Buying.SPECIALTY, Buying.TRAIT) and purchase.rating == 1
    )


def _buy(form: Form, purchase: Purchase, wish: Path, price_field: str) -> None:
    """A wish is taken as it now is, with whatever was just typed into it."""
    form.send(lambda character: Buy(character.id, value_at(character.sheet, wish) if wish else purchase))
    if purchase.price_key not in form.store.state.table.prices:
        form.go_to((price_field,))


def _effects(pen: Pen, form: Form, purchase: Purchase) -> None:
    if not why_not_buy(form.sheet, replace(purchase, name=purchase.name or "?")):
        pen.paragraph(
            "\n".join(planner_view.what_it_does(form.sheet, form.store.state.table, purchase)),
            "small",
            "muted",
        )
    pen.skip(6)


def _next_technique(style: Style) -> Purchase:
    level = min(max((each.level for each in style.techniques), default=0) + 1, limits.RATING)
    return Purchase(
        Buying.TECHNIQUE, level, style.name, "New technique", Technique("", level, style.usual_cost(level))
    )


def _new(form: Form, group: str) -> Piece | None:
    """Something that is not on the sheet is written on the wish list, and bought from there."""
    kinds = {
        "Specialties": (
            "Specialty",
            {s.label: Purchase(Buying.SPECIALTY, 1, s.value, "specialty") for s in Skill},
        ),
        "Kung fu": (
            "Technique",
            {each.name: _next_technique(each) for each in form.sheet.styles or (Style("New style"),)},
        ),
        "Traits": (
            "Trait",
            {
                g: Purchase(Buying.TRAIT, 1, g, f"New {g.lower().removesuffix('s')}")
                for g in TRAIT_GROUPS
                if g != "Disadvantages"
            },
        ),
    }
    if group not in kinds:
        return None
    what, purchases = kinds[group]
    options = {text: partial(form.add, ("wishes",), each) for text, each in purchases.items()}
    return form.chooser(f"+ {what}", options, f"Wish for a new {what.lower()}")


def _wishes(pen: Pen, form: Form) -> None:
    sheet, prices = form.sheet, form.store.state.table.prices
    total = sum(prices.get(each.price_key, 0) for each in sheet.wishes)
    pen.skip(2)
    pen.heading(f"Wish list · {total} in all" if total else "Wish list")
    if not sheet.wishes:
        pen.paragraph("Click Wish on anything that they are saving for.", "small", "muted")
    for index, each in enumerate(sheet.wishes):
        path, price = ("wishes", index), prices.get(each.price_key)
        _line(before_remover(pen), form, each, f"wish {index}", path)
        form.remover(pen, path, f"{each} from the wish list")
        pen.skip(ROW + 2)
        if _is_written(each):
            _details(pen, form, path, each)
        short = (
            "No price yet"
            if price is None
            else f"{price - sheet.destiny_left} more Destiny needed"
            if price > sheet.destiny_left
            else ""
        )
        why = why_not_buy(sheet, each) or short
        pen.paragraph(why or "Affordable now", "small", "warning" if why else "jade")
        _effects(pen, form, each)


def _details(pen: Pen, form: Form, path: Path, purchase: Purchase) -> None:
    height = look.px(ROW)
    if purchase.kind is Buying.TRAIT:
        story.gives(pen, form, path, purchase.name)
    elif technique := purchase.technique:
        place, costs = (*path, "technique"), pen.part(0, look.px(84))
        form.field(
            costs,
            height,
            (*place, "cost"),
            f"{purchase.name} cost",
            str(technique.cost),
            place,
            lambda old, typed: retyped(old, old.text, read_cost(typed)),
            hint="2 Jade",
            role="small",
        )
        form.field(
            pen.part(look.px(90)),
            height,
            (*place, "text"),
            f"{purchase.name} text",
            technique.text,
            place,
            lambda old, typed: retyped(old, typed, old.cost),
            hint="What it does: +10 Strike",
            role="small",
        )
        pen.skip(ROW + 2)


def _ledger(pen: Pen, form: Form) -> None:
    entries = form.sheet.destiny
    pen.skip(2)
    pen.heading("Ledger")
    for index, entry in enumerate(entries):
        path, name = ("destiny", index), f"Destiny entry {index + 1}"
        form.number(pen.part(0, _DESTINY.width), (*path, "amount"), name, _DESTINY)
        reason = before_remover(pen).part(_DESTINY.width + 6)
        form.blank(
            reason, look.px(ROW), (*path, "reason"), f"{name} reason", entry.reason, str, hint="What for"
        )
        form.remover(pen, path, name)
        pen.skip(ROW + 3)
    pen.skip(3)
    adders = [
        form.adder(text, ("destiny",), DestinyEntry(amount), "amount", f"Add Destiny {text.lower()}")
        for text, amount in (("Earned", 1), ("Spent", -1))
    ]
    pen.flow(adders, look.px(ROW))
