"""Paging through the log under a filter, as the GM has it or as the players may."""

from collections.abc import Iterator

from msgspec import Struct

from wotg_desktop.models.views.rich_text import Passage, section, when
from wotg_desktop.session import Session
from wotg_desktop.storage.campaign.log import LogEntry
from wotg_desktop.storage.campaign.search import Filter
from wotg_desktop.storage.export.version import Audience, version_for

PAGE = 200


class LogSearch(Struct, frozen=True):
    session: int | None = None
    scene: int | None = None
    who: str | None = None
    text: str = ""
    players: bool = False

    def entries(
        self, campaign: Session, before: LogEntry | None = None, size: int = PAGE
    ) -> Iterator[LogEntry]:
        """Newest first, read a page at a time."""
        if self.players:  # What they may read of an entry depends on those after it.
            shown = version_for(Audience.PLAYERS, campaign.state, LogSearch().entries(campaign)).newest_first
            yield from (e for e in shown if self.passes(e) and (not before or e.position < before.position))
            return
        while True:
            page = campaign.log(before, size, self.session, self.scene, self.who, self.text)
            yield from page
            if len(page) < size:
                return
            before = page[-1]

    def passes(self, entry: LogEntry) -> bool:
        return Filter(self.session, self.scene, self.who, self.text).passes(entry.event)

    def words(self, entry: LogEntry) -> str:
        return entry.event.public if self.players else entry.event.text

    def passages(self, entry: LogEntry) -> list[Passage]:
        event = entry.event
        scene = ": ".join(filter(None, (f"Scene {event.scene}", event.scene_name)))
        place = filter(
            None,
            (event.session and f"Session {event.session}", scene, event.round and f"Round {event.round}"),
        )
        found = [Passage(self.words(entry), "large"), Passage(" · ".join(map(str, place)), "small", "muted")]
        found.append(Passage(when(entry.at), "small", "muted"))
        if not self.players:
            found += section("How it came about", event.detail.splitlines())
            if event.public != event.text:
                found += section("The players see", [event.public or "Nothing of this."])
        return found


def place_of(entry: LogEntry) -> str:
    event = entry.event
    return f"Scene {event.scene}" + (f" · round {event.round}" if event.round else "")
