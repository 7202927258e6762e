"""The search text of each step, and log filters. The text is uncompressed, so SQLite can scan it quickly."""

from collections.abc import Iterable

from msgspec import Struct

from wotg_desktop.game.state.events import Event
from wotg_desktop.rules.words import folded


class Filter(Struct, frozen=True):
    session: int | None = None
    scene: int | None = None
    who: str | None = None
    text: str = ""

    def passes(self, event: Event) -> bool:
        return (
            self.session in (None, event.session)
            and self.scene in (None, event.scene)
            and (self.who is None or self.who in event.who)
            and (not self.text or folded(self.text) in folded(event.text))
        )

    @property
    def needles(self) -> list[bytes]:
        """A step's search text holds all of these if any of its events passes."""
        tags = (("p", self.session), ("s", self.scene), ("w", self.who))
        words = [f"{kind}{value};" for kind, value in tags if value is not None] + [folded(self.text)]
        return [word.encode(errors="replace") for word in words if word]


def search_text(events: Iterable[Event]) -> bytes:
    words: dict[str, None] = {}
    for event in events:
        tags = (f"p{event.session};", f"s{event.scene};", *(f"w{who};" for who in event.who))
        words |= dict.fromkeys((*tags, folded(event.text)))
    return "".join(words).encode()
