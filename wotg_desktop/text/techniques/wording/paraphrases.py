"""Slang, shorthand and roundabout phrases, each put into the plain words that the rest of the reader knows.

Each row is as in phrases.py: a word that must be there, a pattern, and what takes its place.
"""

from collections.abc import Callable

from wotg_desktop.text.techniques.wording.vocabulary import ATTACK

Row = tuple[str, str, str | Callable[..., str]]

_TECHNIQUE = "this (technique|stance|form|move|maneuver|manoeuvre|power)"
# Players call a foe anything, so this is whoever is not the user, a friend or a thing.
_VICTIM = (
    "(THEY|HE|(MY|HIS|a|#1)? (FOE|FOES|TARGET|ANYONE)"
    "|((?! ME | MY | HIS | a | it | # | = | @ | weapon | ALLY | ALLIES | MISSILES | CHI | DICE | STUFF)"
    " _){1,2})"
)
_THEIR = "(THEY|HIS|(MY|a)? (FOE|FOES|TARGET) 's?)"
_THEIR_WEAPON = f"{_THEIR} (weapon|=|blade)"
_FELLS = (
    "(PUT|knock|knocks|knocking|slam|slams|slamming|LOWER|bring|brings|floors|dump|dumps|plant|plants|lays)"
)
_LIMB = "(limb|limbs|arm|arms|leg|legs|hand|hands)"
_CAUGHT = "(catch|catches|caught|snatch|snatched|pluck|plucked|grab|grabbed|@parry)"
_OVER = "(?= END | , | and | ] | [ | on | IF | with | for)"
_EFFECTS = {
    "downing": f"{_FELLS} {_VICTIM} (down ((on|to) (ground|floor)|on _ (back|backside|butt|face))?"
    f"|(on|to) (ground|floor|dirt)|off _ feet|over"
    "|sprawling|flat (on _ (back|backs|face|faces))?|on _ (back|backs|backside|backsides|ass|asses|arse"
    "|butt|butts"
    f"|rear|face|faces)) {_OVER}|(trip|trips|topples|floors|flattens) (THEY|HE|MY? (FOE|FOES|TARGET))"
    f"|(FOE|TARGET) is (knocked|PUT|slammed) (to (ground|floor)|off _ feet|over) {_OVER}"
    f"|(FOE|TARGET|ATTACKER) (is|fall|falls|goes) down {_OVER}"
    f"|PUT {_THEIR} (legs|feet)|^ (trip|trips) {_OVER}",
    "knocking_back": f"(PUT|knock|knocks|blast|blasts|punt|punts|MAKE|push|pushes|shove|shoves|drives)"
    f" {_VICTIM}"
    f" (flying (back|backwards)? (across room)?|backwards|backward|across room|through a? (wall|walls))"
    f" {_OVER}"
    f"|(PUT|blast|blasts|push|pushes|shove|shoves) (MY? (FOE|FOES|TARGET)|HE) (back|away) {_OVER}"
    f"|{_VICTIM} (go|goes) flying {_OVER}",
    "disarming": f"(MAKE|force|forces|forcing|DEAL) {_VICTIM} to? (LOWER|LOSE|let go of) {_THEIR_WEAPON}"
    f"|(knock|knocks|PUT|rip|rips|twist|twists|yank|yanks|slap|slaps) ({_THEIR_WEAPON}|weapon) (away|flying"
    f"|(out of|from) {_THEIR} (hand|hands|grip|grasp))|(FOE|TARGET) (LOWER|LOSE) (HIS|THEY)? weapon {_OVER}",
    "maiming": f"(chop|chops|cut|cuts|lop|lops|hack|hacks|TAKE) off (a|{_THEIR})? {_LIMB}"
    f"|(sever|severs|breaks|cripple|cripples) (a|{_THEIR})? {_LIMB}",
}


def _loses(*parts: str) -> str:
    """ "−2 Gold to the target" is chi that it loses."""
    words = " ".join(parts).split()
    chi = [word for word in words if word not in ("TARGET", "FOE")]
    return " ".join(("TARGET LOSE", *chi)) if chi[0].startswith("#-") else "ODD"


PARAPHRASES: tuple[Row, ...] = (
    # "So fast that foes take −5" starts a clause, and any other "so" joins two.
    ("who", "<so _{0,4}?|such _{0,6}?> who", "{0} ,"),
    ("so", "so (?! END | _{0,4} ,) | so (?= ME | HE | THEY | ADD | GAIN | #)", "and"),
    ("UNLESS", "UNLESS (?= (ME|HE|it)? (ADD|GAIN|GIVE|DEAL|IGNORE) | (?! #n) #)", "but"),
    ("otherwise", "^ otherwise (?! ,)", "otherwise ,"),
    ("NOT", "<^|,|[|but> NOT (?= against | IF)", "{0} UNLESS"),
    ("EVEN", "EVEN", ", EVEN"),
    ("providing", "providing (?= a? # | a? BONUS | @ | ME with | ALLY | ALLIES)", "GIVE"),
    ("providing", "providing", "IF"),
    # Words that add nothing.
    ("this", f"(IF|after|once|on|by) (ME|HE)? is? (USE|activate|activates|activating|invoke|invokes)"
     f" {_TECHNIQUE}"
     f" | (IF|once) {_TECHNIQUE} is (USE|activated|invoked) (?! against | with | on | in)"
     f" | (with|USE|through) {_TECHNIQUE} (?= , | END | ME | HE)", "~plain"),
    ("", "^ (once|IF|on) (activated|activation|USE|mastered|learned) (?= , | : | ME | it | this)", "~plain"),
    ("flat", "flat (?= # | BONUS)", ""),
    ("REQUIRES", "<HE|THEY> REQUIRES (?= LOWER | TAKE | LOSE)", "{0}"),
    ("purpose", "for (purpose|purposes) of determining? @initiative", ""),
    ("IF", f"IF MAKE (a|all)? <{ATTACK}> (?= with | against)", "IF {0}"),
    ("from", "from #1 of (?= MY | HIS)", "from"),
    ("MAKE", "<@ ROLL?> who ME MAKE", "{0}"),
    # Amounts, and what they are added to.
    ("PLUS", "PLUS <$> CHI? (?= to | on | @)", "#+1*{0.bare}"),
    # "Add fire to your strike" is only a figure of speech.
    ("ADD", "ADD (MY|(?! $ to MY)) <$> CHI? (?= to MY? @)", "ADD #1*{0.bare}"),
    ("$", "<#s to _{1,3} (and|,)> <$> CHI? (?= to MY? @)", "{0} #1*{1.bare}"),
    ("number", "a number of <POINT|DICE|MORE|BONUS|HEALTH|@damage>", "{0}"),
    ("action", "<to|on> all of? (MY|HIS|THEY)? action", "{0} all ROLL"),
    ("IF", "IF (determining|calculating|figuring|resolving) MY? (?= @)", "to"),
    ("everything", "<to|on> everything (?= END | , | for | this | until | and)", "{0} all ROLL"),
    ("#2", "<^|MAKE|GAIN> #2 @attack (?= END | , | this | in | per)", "{0} MORE @attack"),
    ("#2", "<#s> #2 (?= @)", "{0} to"),
    ("GIVE", "GIVE #1 (?= @attack _{1,3} ME | incoming)", "GIVE a"),
    # Durations and Channel.
    ("/", "/ (?= round)", "per"),
    ("round", f"<all (consecutive|successive)? round> (it|ME|{_TECHNIQUE}) is? USE (it|{_TECHNIQUE})?",
     "{0}"),
    ("round", f"round (in? who)? (it|ME|{_TECHNIQUE}) is? (USE|activate|activated) (it|{_TECHNIQUE})?",
     "this round"),
    ("of", "<@ ROLL?> (of|for) (#1|a) round", "{0} this round"),
    ("IF", "for? IF (ME|HE) (KEEP|LASTS)? to? PAY (?= #n _{1,3} (all|per) round)", ", CHANNEL"),
    # People.
    ("", "(same|a? different) (or (a? different|MORE))? (?= FOE | TARGET)", ""),
    ("who", "<FOE|FOES> who (see|sees|hear|hears) (ME|it)", "{0}"),
    ("who", "who (surround|surrounds) ME", "around ME"),
    ("against", "against (person|#1|FOE|ANYONE) who? ME (@parry|@dodge) END", "against ATTACKER"),
    ("FOE", "all (nearby|adjacent)? FOE", "all FOES"),
    ("who", "all (?= who)", "ANYONE"),
    # Hits, misses and Replies.
    ("MISSILES", f"(MISSILES is {_CAUGHT}|{_CAUGHT} (a|all|incoming)* MISSILES) ((out of|from) air)? (and|,)"
     " (PUT (it|THEY)? back|(return|returned) (it|THEY)?) ((at|to) THEY? _)?"
     " | (PUT|reflect|reflects|@parry) (a|all|incoming)* MISSILES back ((at|to) THEY? _)?",
     "!defended:missiles REPLY"),
    ("INSTEAD", ",? INSTEAD (ODD|REQUIRES)? a? CRITICAL ,? (?= to) | (,|[)? INSTEAD (ODD|REQUIRES)? a?"
     " CRITICAL ]?", ""),
    ("MISS", "<FOE|ATTACKER|ANYONE> @attack ME (and|but) MISS", "{0} MISS ME"),
    ("MISS", f"^ (a|all)? {ATTACK} who MISS ME", "IF @attack MISS ME"),
    ("hit", "against (#1|a|next) hit", "against #1 @attack"),
    ("EQUAL", "^ (hit|successful hit) EQUAL", "on hit"),
    ("who", f"<FOE|TARGET|ANYONE> who TAKE @damage from (it|this ({ATTACK}|technique)?)", "{0} hit by it"),
    ("to", "(fail|fails) to (hit|LAND)", "MISS"),
    # Kinds of attack.
    ("area", f"<against _{{0,3}}> area {ATTACK}", "{0} wide @attack"),
    ("area", f"(a|as a)? area (of effect)? {ATTACK} ,? who? (affects|hit|@strike|against|on)"
     " (?= ANYONE | all)", "@attack"),
    ("area", f"(a|as a)? area (of effect)? {ATTACK}", "@attack all FOE nearby"),
    ("at", "<FOES ((in|within) _? (reach|range))?> at (?= a? # PENALTY? to? @strike END)", "{0} and"),
    ("aoe", f"aoe {ATTACK}?", "@attack all FOE nearby"),
    ("@attack", "@attack ROLL? (and|, who|who) (ADD|is ADD|USE|compare) (it|result)? (against|to)",
     "@attack against"),
    ("USE", f"MAKE a <@melee|@ranged> {ATTACK} USE MY? <@> (?! INSTEAD | as)", "USE {1} INSTEAD {0}"),
    ("[", "[ <=> ]", "{0} only"),
    ("@attack", f"<{ATTACK}> is ADD (to|against) (?= all)", "{0}"),
    ("all", f"<hit|{ATTACK}> all (adjacent|nearby) END", "{0} FOES nearby"),
    # Armour.
    ("as", "(is (treated|considered)|count|counts) as (GAIN|wearing) (?= a? #)", "GAIN"),
    ("soak", "(soak|soaks|absorb|absorbs) <#> (POINT of?)? @damage"
     " (?= END | , | this | for | from all)", "GAIN {0} @armour"),
    ("benefit", "GAIN (all|a)? (benefit|benefits) (of|from) (HIS|THEY|all)? (?= @armour)", "GAIN"),
    ("as", "<@armour> (count|counts|is treated) as <#n POINT? (higher|better|MORE)>", "{0} is {1}"),
    ("ap", "ap (?= #n)", "@armour IGNORE"),
    ("through", "_ (straight|right|STANDARD)? through (?= LIMIT? # POINT? of? @armour | @armour"
     " as)", "IGNORE"),
    ("incoming", "incoming @damage", "@damage ME TAKE"),
    ("as", "<@armour> as IF? it (were|was|is|wasn't|weren't) (NOT? there|paper|silk) END", "{0}"),
    ("as", "<@armour> as (IF|but) it (were|was|is)", "{0} as"),
    # Chi and dice.
    ("again", "(pick up|TAKE|choose|pick) <_{1,5} DICE> and ROLL (it|THEY) again | ROLL <_{1,5} DICE> again",
     "REROLL {0} {1}"),
    ("CHI", "CHI (of (a|all) (color|colour))? (of MY choice|ME (choose|like))", "CHI"),
    ("again", "(choose|pick) <(#n|a) DICE> (:|,) ROLL (it|THEY) again", "REROLL {0}"),
    ("either", "either (?= REROLL)", ""),
    ("whatever", "(whatever|whichever) (?= face | number | value)", "all"),
    ("#-", "<#> <$ CHI?|CHI> (to|from|for) <TARGET|FOE> | <TARGET|FOE> <#> <$ CHI?"
     "|CHI> (?= END | ,)", _loses),
    ("burn", "(burn|burns) (?= #n POINT? of (TARGET|FOE) 's ($|CHI))", "DRAIN"),
    ("EQUAL", "<LOSE|DRAIN|STEAL> <$ CHI?|CHI> EQUAL <#s>", "{0} {2} {1}"),
    ("[", "CHI [ all (color|colour) ]", "CHI"),
    # Conditions and critical effects.
    ("THEY", "<blinds|burns|poisons|freezes|terrifies|paralyzes|paralyses> THEY", "{0} FOE"),
    ("INSTEAD", "INSTEAD (a|MY|its)? (ODD|STANDARD) CRITICAL? (effect|effects)", ""),
    ("SET", "SET (THEY|HE) (?= on $crimson | ablaze | alight)", "SET FOE"),
    ("down", "<^|,|/|and|or|DEAL> down (?= on a? (hit|CRITICAL|STANDARD) | effect)", "{0} %downing"),
    *(("", source, f"%{family} FOE ~slang") for family, source in _EFFECTS.items()),
)  # fmt: skip
