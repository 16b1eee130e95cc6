"""What is known of a story, as plain data: verdicts, routes and saved games."""

from pathlib import Path
from typing import NamedTuple

from tablewright.api.loading import require_usable
from tablewright.api.playing import Game
from tablewright.checks.story import played, story_findings
from tablewright.engine.saves import SavedGame, write_save
from tablewright.engine.trial import find_paragraph
from tablewright.graphs.checks import check_graphs
from tablewright.lowering import program_of
from tablewright.pack import journal_model as story
from tablewright.pack.model import Pack
from tablewright.pack.numbering import paragraph_numbers
from tablewright.playtest.routes.directions import Direction, Telling
from tablewright.playtest.routes.finding import covering_plays, play_to
from tablewright.program.model import Program
from tablewright.prover.model import Trail
from tablewright.prover.plays import play_of
from tablewright.prover.proof import Proof, Verdict, has_story, proof_of, usual_budget
from tablewright.prover.replay import Replay
from tablewright.prover.routes import covering_routes, route_to
from tablewright.prover.stranded import Stranded
from tablewright.search.story import needs_playing
from tablewright.source.findings import Finding, Play, PlayStep, UsageError

__all__ = ["Direction"]

_FAULTS = ("stuck", "soft-lock", "no-return")
_NO_WAY = ("unreachable-paragraph", "undecided", "no-play")


class Route(NamedTuple):
    scenario: str
    steps: tuple[PlayStep, ...]
    #: None only for a witness that takes something for granted.
    play: Play | None = None
    #: The paragraph at which it stops, if its last choice may lead on beyond that.
    goal: str | None = None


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


def route(pack: Pack, paragraph: str, budget: int | None = None) -> Route | None:
    """A short play that reaches a paragraph, or None if none is known."""
    program = _program(pack)
    id_ = find_paragraph(program, paragraph)
    if needs_playing(program):
        play = None if budget else play_to(program, id_)
        if play is None and (whole := played(pack, budget)):
            play = play_to(program, id_, whole.survey)
        return play and _played(program, play, id_)
    proof = _proof(pack, budget)
    trail = route_to(proof, id_)
    return _proved(proof, trail) if trail else None


def covering(pack: Pack, budget: int | None = None) -> list[Route]:
    """A few plays that between them visit every paragraph that is known to be reachable."""
    program = _program(pack)
    if whole := played(pack, budget):
        return [_played(program, play) for play in covering_plays(program, whole.survey)]
    proof = _proof(pack, budget)
    return [_proved(proof, trail) for trail in covering_routes(proof)]


def is_played(pack: Pack) -> bool:
    """Whether its routes come from a search of real play, as they do under rules."""
    return needs_playing(program_of(pack))


def directions(pack: Pack, route: Route) -> list[Direction]:
    """What to do at the table. Under rules, that includes what comes between paragraphs."""
    program = program_of(pack)
    if route.play and needs_playing(program):
        return list(Telling(program, route.play, route.goal).directions())
    return [Direction(0, step=step) for step in route.steps]


def verse_words(pack: Pack, paragraph: str) -> str:
    """Where it is in the printed book."""
    section = pack.sections[pack.paragraphs[paragraph].section]
    number = paragraph_numbers(pack)[paragraph]
    return (
        f"{section.title}, verse {number}" if section.numbering == "section" else f"verse {number}"
    )


def why_no_route(pack: Pack, paragraph: str, budget: int | None) -> tuple[list[Finding], str]:
    """The findings that say why there is no route to a paragraph, and how sure that is."""
    id_, codes = find_paragraph(program_of(pack), paragraph), _NO_WAY
    findings = [*check_graphs(pack), *story_findings(pack, budget, ())]
    is_sure = verdicts(pack, budget).paragraphs[id_] == "unreachable"
    conclusion = f"No play {'reaches' if is_sure else 'was found that reaches'} '{id_}'."
    return [f for f in findings if f.code in codes and id_ in f.subjects], conclusion


def fault_at(pack: Pack, subject: str, budget: int | None = None) -> Route:
    """The play that shows a finding about a paragraph, such as `stuck` or `soft-lock`."""
    require_usable(pack)
    program = program_of(pack)
    for finding in story_findings(pack, budget, ()) if needs_playing(program) else ():
        names = {*finding.subjects, *(id_.partition(".")[2] for id_ in finding.subjects)}
        if finding.play and finding.code in _FAULTS and subject in names:
            return _played(program, finding.play)
    proof = _proof(pack, budget)
    return _proved(proof, _faulty_trail(proof, subject))


def save_fault(pack: Pack, subject: str, path: Path, budget: int | None = None) -> bool:
    """Save a game that stands at a finding, with whatever its witness assumes granted."""
    proof = _proof(pack, budget)
    replay = Replay(proof.story, _faulty_trail(proof, subject), to_play_on=True)
    if not replay.has_arrived or not (replay.state.pending or replay.state.result):
        return False
    write_save(path, SavedGame(replay.state, 0, replay.choices))
    return True


def save_play(pack: Pack, play: Play, path: Path) -> None:
    """Save a game that has been played that far."""
    game = Game.start(pack, play.scenario, players=play.players, seed=play.seed, story=play.story)
    for choice in play.choices:
        game.choose(choice)
    game.save(path)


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


def _played(program: Program, play: Play, goal: str | None = None) -> Route:
    return Route(play.scenario, Telling(program, play, goal).steps(), play, goal)


def _proved(proof: Proof, trail: Trail) -> Route:
    return Route(*play_of(proof, trail), Replay(proof.story, trail).play)


def _program(pack: Pack) -> Program:
    require_usable(pack)
    if not pack.paragraphs:
        raise UsageError("This pack has no journal to find a route through.", "Add a `journal`.")
    if not has_story(pack):
        raise UsageError("Nothing starts this story.", "Give a scenario a `start` that is written.")
    return program_of(pack)


def _proof(pack: Pack, budget: int | None) -> Proof:
    _program(pack)
    proof = proof_of(pack, budget)
    if proof is None:
        steps = budget or usual_budget(pack)
        message = f"The budget of {steps:,} steps ran out before any of the story was followed."
        raise UsageError(message, f"Allow more, as in --budget {10 * steps}.")
    return proof
