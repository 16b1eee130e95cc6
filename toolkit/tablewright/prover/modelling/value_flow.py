"""What is known of a game's cards once its rules have been traced."""

from dataclasses import dataclass, field

from tablewright.program.routines import Effect
from tablewright.prover.modelling.store import Store


@dataclass(slots=True, eq=False)
class ValueFlow:
    store: Store
    #: By card, the conditions on which the rules put it back in the box.
    closers: dict[str, set[str]] = field(default_factory=dict)
    #: The cards that the story puts back in the box by name, and those that the rules may.
    put_away: set[str] = field(default_factory=set)
    taken: set[str] = field(default_factory=set)
    #: The story's scripts that may run, each with its card.
    scripts_run: dict[tuple[str, str], None] = field(default_factory=dict)
    #: By script: an effect that runs it when given its card.
    runners: dict[str, Effect] = field(default_factory=dict)
    #: Whether an abort may cut a paragraph or a card's steps short.
    is_cut_short: bool = False

    def is_kept(self, card: str) -> bool:
        """Whether a card stays in the one sort of zone that it comes to, unless the story acts."""
        is_left = card not in self.taken and len(self.store.zones_of(card)) == 1
        return is_left and self.store.is_traceable(card)
