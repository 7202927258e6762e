import os
import re
import subprocess
import sys

import pytest
from msgspec.structs import replace
from pypdf import PdfReader
from PySide6.QtCore import QLocale, QMarginsF
from PySide6.QtGui import QPageLayout, QPageRanges, QPageSize, QPdfWriter

from tests.support.any_character import SAMPLES
from tests.support.full_hero import YUELAN
from wotg_desktop.rules.character import fresh
from wotg_desktop.rules.chi import Chi, Cost
from wotg_desktop.rules.kung_fu.abilities import Reply
from wotg_desktop.rules.kung_fu.mechanics import Lasts, Mechanics
from wotg_desktop.rules.kung_fu.styles import Style, Technique
from wotg_desktop.rules.refusal import Refusal
from wotg_desktop.rules.sheet import Mob, Sheet, Specialty
from wotg_desktop.rules.skills import Attribute, Colour, Skill
from wotg_desktop.rules.table_rules import TableRules
from wotg_desktop.storage.characters.character_file import read_character
from wotg_desktop.ui.printing import default_paper, print_sheet, write_pdf

SAMPLE = SAMPLES / "character-v1.json"
TABLE = TableRules()


@pytest.fixture
def wen():
    return read_character(SAMPLE).character


@pytest.fixture
def printed(qapp, tmp_path):
    def pages(character, table=TABLE, paper="A4"):
        write_pdf(character, tmp_path / "sheet.pdf", table, paper)
        return PdfReader(tmp_path / "sheet.pdf").pages

    return pages


def letters(pages):
    """Without spaces, since a reader of PDFs has to guess at those."""
    return re.sub(r"\s", "", "".join(page.extract_text() for page in pages))


def missing(pages, *phrases):
    text = letters(pages)
    return [phrase for phrase in phrases if phrase.replace(" ", "") not in text]


def assert_within_margins(pages):
    for page in pages:
        places = []

        def visit(operator, _operands, page_matrix, text_matrix, places=places):
            if operator == b"Tj":
                a, _, _, d, e, f = page_matrix
                places.append((a * text_matrix[4] + e, d * text_matrix[5] + f))

        page.extract_text(visitor_operand_before=visit)
        width, height = page.mediabox[2:]
        assert places
        assert all(30 <= x <= width - 30 and 30 <= y <= height - 30 for x, y in places)


@pytest.mark.parametrize(("paper", "size"), [("A4", [595, 842]), ("Letter", [612, 792])])
def test_a_whole_character_fits_one_page(printed, wen, paper, size):
    pages = printed(wen, paper=paper)
    assert [[round(side) for side in page.mediabox[2:]] for page in pages] == [size]
    assert len(pages[0].images) == 1
    assert not missing(
        pages,
        *("Wen the Heron", "Who Stands in Cold Water", "Sam", "Melee 3 4d 5d swords +1", "Lift 1d"),
        *(
            "16 points a level",
            "Longsword +5 +10 +5",
            "Bare hands",
            "Oiled leather stops 5",
            "Strength bonus +2",
        ),
        *("Heron Takes the Fish", "2 Crimson", "Gives: +1 action", "Loyalty 4", "Straw cape"),
        *("7 left of 12 earned", "Owes Old Mother Tan", "19 damage"),
    )


def test_ligatures_do_not_hide_words_from_a_search(printed, wen):
    assert not missing(printed(wen), "Confidence", "set fire", "flint", "unofficial")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_blank_sheet_is_one_page_with_every_skill(printed, paper):
    pages = printed(None, paper=paper)
    assert len(pages) == 1
    assert not missing(pages, *(skill.label for skill in Skill), "River", "Kung fu", "Destiny", "Virtues")


def test_each_table_is_a_placeholder_until_it_is_confirmed(printed, wen):
    confirmed = (TABLE, TableRules(wounds_confirmed=True), TableRules(chi_modifiers_confirmed=True))
    assert [letters(printed(wen, table)).count("placeholder") for table in confirmed] == [2, 1, 1]


def test_a_name_stays_text(printed):
    assert not missing(printed(fresh(Sheet('<b>Li</b> & "Wu" [url]'))), '<b>Li</b> & "Wu" [url]')


def test_a_mob_has_a_head_count_in_place_of_health(printed):
    text = letters(printed(fresh(Sheet("Bandits", pool=3, mob=Mob(12)))))
    assert "12inthemob" in text
    assert "Bruised" not in text


def test_a_long_sheet_flows_onto_more_pages_and_loses_nothing(printed, wen):
    notes = [f"day{n}." for n in range(600)]
    specialties = tuple(Specialty(Skill.MELEE, f"blade{n}.") for n in range(30))
    sheet = replace(
        wen.sheet,
        name="李偉 " * 40,
        attributes=dict.fromkeys(Attribute, 20),
        health=50,
        river_size=10,
        aura=20,
        specialties=specialties,
        weapons=wen.sheet.weapons * 15,
        styles=wen.sheet.styles * 5,
        notes=" ".join(notes),
    )
    pages = printed(fresh(sheet))
    assert len(pages) > 2
    assert not missing(pages, *notes, *(each.name for each in specialties), f"{len(pages)} of {len(pages)}")
    assert_within_margins(pages)


def test_a_style_that_runs_on_to_another_page_is_named_there(printed, wen):
    forms = tuple(Technique(f"Form {n}", text="Slow and steady. " * 12) for n in range(30))
    pages = printed(fresh(replace(wen.sheet, styles=(Style("Long River", 1, forms),))))
    texts = [each.extract_text() for each in pages]
    assert texts[1:] and all("Long River" in text for text in texts if "Form " in text)


def wordy(count, words):
    text = "begin{0}. " + "The wind turns the leaf. " * words + "end{0}."
    return tuple(Technique(f"name{n}.", text=text.format(n)) for n in range(count))


def test_everything_about_kung_fu_is_printed(printed):
    cost = Cost(2, Colour.JADE, plus=(Chi(2, Colour.SILVER),), joss=1)
    mechanics = Mechanics((Reply(),), Lasts.ROUND, 3, Cost(2, Colour.GOLD), ("Leap a wall",))
    techniques = (Technique("Echo", 2, cost, "Like a bell.", mechanics),)
    style = Style("Bronze", 2, techniques, Colour.JADE, "Rare", "staff", ("stunning",))
    sheet = Sheet(
        "Lan", styles=(style,), chi_modifiers={Colour.GOLD: 25}, favoured=Colour.GOLD, passion="Tea"
    )
    assert not missing(
        printed(fresh(sheet)),
        *("2 Jade + 2 Silver + 1 Joss", "Like a bell.", "Reminder: Leap a wall", "Passion Tea"),
        "Gives: Reply after a defence; for 3 rounds; Channel 2 Gold",
        *("Jade · Level 2", "Rare · Weapon: staff · On a critical: Stunning"),
        *("Modifier +25, favoured", "Modifier +5", "Chi modifiers is a placeholder"),
    )


@pytest.mark.parametrize("words", [20, 45, 130])
def test_a_technique_that_fits_a_column_is_never_split(printed, words):
    pages = printed(fresh(Sheet("Lan", styles=(Style("Leaves", 5, wordy(7, words)),))))
    columns = {}
    for number, page in enumerate(pages):

        def visit(text, page_matrix, text_matrix, *_, number=number):
            right = page_matrix[0] * text_matrix[4] + page_matrix[4] > 297
            columns[number, right] = columns.get((number, right), "") + re.sub(r"\s", "", text)

        page.extract_text(visitor_text=visit)
    for n in range(7):
        assert any(all(f"{w}{n}." in text for w in ("name", "begin", "end")) for text in columns.values())
    assert len([text for text in columns.values() if "begin" in text]) > 1
    assert_within_margins(pages)


def test_a_technique_longer_than_a_column_runs_on(printed):
    pages = printed(fresh(Sheet("Lan", styles=(Style("Leaves", 5, wordy(1, 400)),))))
    assert not missing(pages, "name0.", "begin0.", "end0.")
    assert_within_margins(pages)


def test_a_printer_with_small_paper_and_its_own_margins_gets_the_whole_sheet(qapp, tmp_path, wen):
    printer = QPdfWriter(str(tmp_path / "small.pdf"))
    paper = QPageSize(QPageSize.PageSizeId.A5)
    printer.setPageLayout(QPageLayout(paper, QPageLayout.Orientation.Portrait, QMarginsF(20, 20, 20, 20)))
    print_sheet(wen, TABLE, printer)
    pages = PdfReader(tmp_path / "small.pdf").pages
    assert not missing(pages, "Stealth", "Owes Old Mother Tan", "1 of 1")
    assert_within_margins(pages)


def test_only_the_pages_in_the_printers_range_are_printed(qapp, tmp_path):
    long = fresh(Sheet("Lan", styles=(Style("Leaves", 5, wordy(24, 120)),)))
    printer = QPdfWriter(str(tmp_path / "some.pdf"))
    printer.setPageRanges(QPageRanges.fromString("2-3"))
    print_sheet(long, TABLE, printer)
    second, third = PdfReader(tmp_path / "some.pdf").pages
    assert not missing([second], "2 of") and not missing([third], "3 of")


def test_a_range_past_the_last_page_is_refused(qapp, tmp_path, wen):
    printer = QPdfWriter(str(tmp_path / "none.pdf"))
    printer.setPageRanges(QPageRanges.fromString("4-5"))
    with pytest.raises(Refusal, match="has 1 page, so 4-5 prints nothing"):
        print_sheet(wen, TABLE, printer)


SCRIPT = """
import sys
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPalette
from wotg_desktop.rules.table_rules import TableRules
from wotg_desktop.storage.characters.character_file import read_character
from wotg_desktop.ui.printing import write_pdf
app = QGuiApplication([])
if sys.argv[3] == "dark":
    app.setPalette(QPalette(QColor("black")))
    app.setFont(QFont("monospace", 30, italic=True))
write_pdf(read_character(sys.argv[1]).character, sys.argv[2], TableRules(), "A4")
"""


def test_the_pdf_is_the_same_at_any_screen_scale_and_theme(tmp_path):
    def drawing(theme, **screen):
        command = [sys.executable, "-c", SCRIPT, SAMPLE, tmp_path / "sheet.pdf", theme]
        subprocess.run(command, env=os.environ | screen, check=True)
        return PdfReader(tmp_path / "sheet.pdf").pages[0].get_contents().get_data()

    assert drawing("light") == drawing("dark", QT_SCALE_FACTOR="1.5", QT_FONT_DPI="144")


def test_the_paper_follows_the_locale():
    papers = [default_paper(QLocale(name)) for name in ("en_US", "fr_CA", "en_GB", "zh_CN")]
    assert papers == ["Letter", "Letter", "A4", "A4"]


def test_an_unknown_paper_is_refused(printed):
    with pytest.raises(Refusal, match="A4 or Letter"):
        printed(None, paper="Foolscap")


def test_descriptions_are_printed_and_private_notes_are_not(printed):
    pages = printed(replace(fresh(YUELAN), private_notes="Burned the barges"))
    assert missing(pages, "a poem on each", "Who owes whom", "Burned the barges") == ["Burned the barges"]
