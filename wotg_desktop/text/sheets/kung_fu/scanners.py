"""Reading the lines that are labelled as a style, its details, a technique or its text."""

import re

from wotg_desktop.rules.words import folded
from wotg_desktop.text.sheets.findings import Findings
from wotg_desktop.text.sheets.kung_fu import cues
from wotg_desktop.text.sheets.kung_fu.copied import copied_style, copied_technique, read_correction
from wotg_desktop.text.sheets.kung_fu.details import Details, details_of
from wotg_desktop.text.sheets.kung_fu.drafts import StyleSoFar, TechniqueSoFar
from wotg_desktop.text.sheets.kung_fu.heads import Head, head_of
from wotg_desktop.text.sheets.kung_fu.lists import heads_in, style_with_its_list
from wotg_desktop.text.sheets.layout.lines import Line
from wotg_desktop.text.sheets.vocabulary import EFFECTS, PAGE, any_of


def _any_head(line: Line) -> Head:
    """A person may say that any line is a name."""
    name, end = line.first_words()
    return head_of(line) or Head(name, "", Details(text=line.part(end)))


class KungFuFields:
    def __init__(self, found: Findings) -> None:
        self._found = found
        self._named: dict[str, StyleSoFar] = {}
        self._listed: dict[str, TechniqueSoFar] = {}
        self._style: StyleSoFar | None = None
        self._technique: TechniqueSoFar | None = None

    def style(self, line: Line, start: int) -> None:
        self._technique = None
        if copied := copied_style(line):
            self._found.styles.append(copied)
            self._style = copied
            return
        rest = line.reworded(line.text[start:])
        if listing := style_with_its_list(rest):
            self._open(line, listing[0])
            for head in listing[1]:
                self._add(line, head)
            return
        for head in heads if len(heads := heads_in(rest)) > 1 else [_any_head(rest)]:
            self._open(line, head)
            # As in `Ember 2 (Spark, Blaze)`.
            inside = re.fullmatch(r"\((.*,.*)\)", head.details.text)
            listed = heads_in(line.reworded(inside[1])) if inside else []
            if len(listed) == head.details.number:
                self._found.unused.pop(line.number, None)
                for each in listed:
                    self._add(line, each)

    def _open(self, line: Line, head: Head) -> None:
        """One that was named before is the same style."""
        head.name = (
            f"{head.details.level} {head.name}" if head.loose else re.sub(r"^Style (?=\S+ )", "", head.name)
        )
        if (key := folded(head.name)) not in self._named:
            self._named[key] = StyleSoFar(head.name, line)
            self._found.styles.append(self._named[key])
        self._style = self._named[key]
        if head.numbered and not head.marked:  # That is its place in a list.
            head.details.level = None
        self._style.take(head.details)
        self._leave(line, head.details.text)

    def _leave(self, line: Line, words: str) -> None:
        if re.search(r"\w", re.sub(rf"(?:see )?{PAGE}", "", words.lower())):
            self._found.leave_words(line, words.strip("()"))

    def style_details(self, line: Line) -> None:
        if not (style := self._style):
            self._found.set_aside("No style comes before this line.", line)
            return
        fields = cues.style_fields(line)
        details = details_of(line.reworded(line.text[: fields[0][1]]) if fields else line)
        style.take(details)
        self._leave(line, details.text)
        for kind, start, end in fields:
            stop = re.compile(r"[;|]|[,.] (?=level|chi|colou?r)|  ").search(line.words, start, end)
            if stop and not (more := details_of(line.reworded(line.text[stop.end() : end]))).text:
                style.take(more)
                end = stop.start()
            if kind == "about":
                self._found.prose["notes"].append(f"{style.name}: {line.part(start, end)}")
            elif not _read_value(style, line, kind, start, end):
                self._found.leave_words(line, line.part(start, end))

    def technique(self, line: Line, start: int) -> None:
        if not self._style:
            self._open(line, Head("Kung fu", "", Details()))
        assert self._style
        if copied := copied_technique(line):
            self._style.techniques.append(copied)
            self._technique = copied
            return
        rest = line.reworded(line.text[start:])
        heads = heads_in(rest)
        one_name = len(heads) == 2 and heads[0].details.is_empty and not start and "/" not in rest.words
        for head in heads if heads[1:] and not one_name else [_any_head(rest)]:
            self._add(line, head)

    def _add(self, line: Line, head: Head) -> None:
        """One that was only listed before gets its description."""
        assert self._style
        self._technique = self._listed.get(folded(head.name))
        if not self._technique or self._technique.text:
            self._technique = self._listed[folded(head.name)] = TechniqueSoFar(head.name, line)
            self._style.techniques.append(self._technique)
        self._technique.take(head.details)

    def text(self, line: Line) -> None:
        if not (technique := self._technique):
            self._found.set_aside("No technique comes before this text.", line)
        elif not read_correction(line, technique):
            details, label = details_of(line), cues.TEXT_LABEL.match(line.words)
            priced = details.cost is not None and technique.cost is None
            if (priced and "cost" in line.words[:12]) or (
                not details.text and (priced or details.cost is None)
            ):
                technique.take(details)
            else:
                unfinished = line.text[:1].islower() or technique.text.endswith(
                    (" to", " and", " the", " of")
                )
                wrapped = unfinished and not line.shape.bullet and not technique.text.endswith(".")
                technique.add_text(
                    line.part(label.end() if label else 0, edges=" "), " " if wrapped else "\n"
                )


def _read_value(style: StyleSoFar, line: Line, kind: str, start: int, end: int) -> bool:
    """Whether all of it was understood."""
    label = cues.STYLE_FIELD.match(line.words, start)
    start = label.end() if label else start
    if kind == "effects":
        words = re.sub(r"knock\w*[ -]?(back|down)", r"knocking \1", line.words[start:end])
        known = {
            m.start(): name
            for name, pattern in EFFECTS.items()
            for m in re.finditer(rf"\b(?:{pattern})", words)
        }
        style.effects = tuple(dict.fromkeys((*style.effects, *(known[at] for at in sorted(known)))))
        return not re.search(r"\w", re.sub(rf"{any_of(EFFECTS)}|\b(?:and|or|none)\b", "", words))
    value = line.part(start, end, edges=" ,;:|=.")
    if kind == "rarity":
        style.rarity = value
    else:
        style.weapon = ", ".join(filter(None, (style.weapon, value)))
    return True
