"""Where the table stopped, for a campaign that is opened after a long gap."""

from datetime import datetime, timedelta

from wotg_desktop.game.prompts.prompt import prompt
from wotg_desktop.session import Session

LONG_GAP = timedelta(hours=4)


def where_we_stopped(session: Session) -> list[tuple[str, str]]:
    """Headed paragraphs. Empty if the table has only just left."""
    state, when = session.state, session.last_saved
    if datetime.now().astimezone() - when < LONG_GAP or not state.characters:
        return []
    fight, held = state.fight, []
    place = [state.scene.name or f"Scene {state.scene.number}"]
    if fight:
        place.append(f"round {fight.round}")
        place.append(f"{state.character(fight.turn).name}’s turn" if fight.turn else "waiting for Initiative")
        waiting = [each for each in fight.order if each.held is not None]
        held = [f"{state.character(each.who).name}: {each.held or 'no note'}" for each in waiting]
    paragraphs = {
        f"{when:%A} {when.day} {when:%B %Y, %H:%M}": f"{', '.join(place)}.",
        "In mid-roll": prompt(state).title if state.task else "",
        "Held turns": "\n".join(held),
        "The last events": "\n".join(entry.event.text[:200] for entry in reversed(session.log(limit=4))),
        "Your note": state.about.note,
    }
    return [(heading, text) for heading, text in paragraphs.items() if text]
