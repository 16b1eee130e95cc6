"""What the proof knows of a story, as plain data: verdicts, routes and saved games."""

from pathlib import Path
from typing import NamedTuple

from tablewright.api.loading import require_usable
from tablewright.engine.saves import SavedGame, write_save
from tablewright.engine.trial import find_paragraph
from tablewright.graphs.checks import check_graphs
from tablewright.lowering import program_of
from tablewright.pack import journal_model as story
from tablewright.pack.model import Pack
from tablewright.prover.findings import check_story
from tablewright.prover.model import Trail
from tablewright.prover.plays import Play, play_of
from tablewright.prover.proof import Proof, Verdict, has_story, proof_of, usual_budget
from tablewright.prover.replay import Replay
from tablewright.prover.routes import covering_routes, route_to
from tablewright.prover.stranded import Stranded
from tablewright.source.findings import Finding, PlayStep, UsageError

__all__ = ["Play"]


class Verdicts(NamedTuple):
    #: By paragraph: reachable, unreachable or undecided.
    paragraphs: dict[str, Verdict]
    #: What the story tests but the rules change, which the proof let have any value.
    loose: list[str]


def verdicts(pack: Pack, budget: int | None = None) -> Verdicts:
    proof = proof_of(pack, budget) if has_story(pack) and not pack.blockers else None
    if proof is None:
        return Verdicts(dict.fromkeys(pack.paragraphs, "undecided"), [])
    return Verdicts({id_: proof.verdict("enter", id_) for id_ in pack.paragraphs}, proof.loose)


def route(pack: Pack, paragraph: str, budget: int | None = None) -> Play | None:
    """A short play that reaches a paragraph, or None if none is known."""
    proof = _proof(pack, budget)
    trail = route_to(proof, find_paragraph(program_of(pack), paragraph))
    return play_of(proof, trail) if trail else None


def covering(pack: Pack, budget: int | None = None) -> list[Play]:
    """A few plays that between them visit every paragraph that is known to be reachable."""
    proof = _proof(pack, budget)
    return [play_of(proof, trail) for trail in covering_routes(proof)]


def why_no_route(pack: Pack, paragraph: str, budget: int | None) -> tuple[list[Finding], str]:
    """The findings that say why there is no route to a paragraph, and how sure that is."""
    id_, codes = find_paragraph(program_of(pack), paragraph), ("unreachable-paragraph", "undecided")
    findings = [*check_graphs(pack), *check_story(pack, budget)]
    is_sure = verdicts(pack, budget).paragraphs[id_] == "unreachable"
    conclusion = f"No play {'reaches' if is_sure else 'was found that reaches'} '{id_}'."
    return [f for f in findings if f.code in codes and id_ in f.subjects], conclusion


def fault_at(pack: Pack, subject: str, budget: int | None = None) -> Play:
    """The play that shows a `stuck` or `soft-lock` finding."""
    proof = _proof(pack, budget)
    return play_of(proof, _faulty_trail(proof, subject))


def save_route(
    pack: Pack, paragraph: str, path: Path, budget: int | None = None, *, fault: bool = False
) -> bool:
    """Save a game that has played the route to a paragraph, or to its fault, if the engine can."""
    proof = _proof(pack, budget)
    trail = (
        _faulty_trail(proof, paragraph)
        if fault
        else route_to(proof, find_paragraph(program_of(pack), paragraph))
    )
    replay = trail and Replay(proof.story, trail, to_play_on=True)
    if not replay or not replay.has_arrived or not (replay.state.pending or replay.state.result):
        return False
    write_save(path, SavedGame(replay.state, 0, replay.choices))
    return True


def step_words(pack: Pack, step: PlayStep) -> str:
    """What a player does at a step, or nothing if it takes no doing."""
    if step.took is None:
        return ""
    match pack.paragraphs[step.at].way:
        case story.Choices(choices):
            return f'choose "{" ".join(choices[step.took - 1].text.split())}"'
        case story.Roll(bands=bands):
            return f"roll {bands[step.took - 1][0]}"
    return ""


def _faulty_trail(proof: Proof, subject: str) -> Trail:
    stranded = Stranded(proof)
    findings = list(stranded.findings())
    if not any(subject in finding.subjects for finding in findings):
        subject = find_paragraph(program_of(proof.pack), subject)
    for finding in findings:
        if subject in finding.subjects:
            return stranded.trails[finding]
    hint = "Leave out --fault to see how a player gets there."
    raise UsageError(f"There is no `stuck` or `soft-lock` finding at '{subject}'.", hint)


def _proof(pack: Pack, budget: int | None) -> Proof:
    require_usable(pack)
    if not pack.paragraphs:
        raise UsageError("This pack has no journal to find a route through.", "Add a `journal`.")
    if not has_story(pack):
        raise UsageError("Nothing starts this story.", "Give a scenario a `start` that is written.")
    proof = proof_of(pack, budget)
    if proof is None:
        steps = budget or usual_budget(pack)
        message = f"The budget of {steps:,} steps ran out before any of the story was followed."
        raise UsageError(message, f"Allow more, as in --budget {10 * steps}.")
    return proof
