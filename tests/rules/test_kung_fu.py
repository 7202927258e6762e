from wotg_desktop.rules.kung_fu.mechanics import Lasts
from wotg_desktop.rules.kung_fu.styles import Benefits, Style, Technique
from wotg_desktop.rules.sheet import Sheet
from wotg_desktop.rules.skills import Skill


def test_a_duration_alone_is_no_benefit():
    assert not Benefits(lasts=Lasts.SCENE)
    assert Benefits(skills={Skill.DODGE: 5}) and Benefits(on_critical=("maiming",))


def test_a_sheet_lists_the_techniques_of_every_style():
    pour, dregs, reed = map(Technique, ("Pour", "Dregs", "Reed"))
    sheet = Sheet("Wen", styles=(Style("Tea", 2, (pour, dregs)), Style("Marsh", 1, (reed,))))
    assert sheet.techniques == (pour, dregs, reed)
