"""Puts a scenario into words, from its own steps and abilities, for a sheet to play it from."""

from collections.abc import Iterator, Sequence

from tablewright.language import step_tree as tree
from tablewright.language.rules import Ability, Trigger
from tablewright.pack.model import Pack, Scenario
from tablewright.press.book.live_values import players_of
from tablewright.press.book.model import ScenarioSheet, Topic
from tablewright.press.book.voice import Voice
from tablewright.program.tree import Expression, Named, walk
from tablewright.text.grammar import escaped
from tablewright.text.markup import Block, Run
from tablewright.text.reflowing import reflowed

_MOST_CARDS_SHOWN = 3


def compose_scenario(pack: Pack, scenario: Scenario, voice: Voice) -> ScenarioSheet:
    phrases, wording = voice.phrases, voice.wording
    steps = list(_opened(scenario.do))
    if any(map(_is_goal, scenario.do)):
        # Its own goals take the place of the game's usual one.
        steps = [step for step in steps if step in scenario.do or not _is_goal(step)]
    replaced = {
        ability.effect
        for ability in scenario.abilities
        if isinstance(ability, Trigger) and ability.timing == "instead_of" and not ability.condition
    }
    steps = [
        step for step in steps if not (isinstance(step, tree.Call) and step.effect in replaced)
    ]
    set_up = list(_worded([step for step in steps if not _is_goal(step)], voice))
    goals = list(_worded([step for step in steps if _is_goal(step)], voice))
    goals += (wording.ability(each) for each in scenario.abilities if _ends_game(each))
    special = [wording.ability(each) for each in scenario.abilities if not _ends_game(each)]
    if scenario.start and scenario.start.target:
        set_up.append(phrases("book_start", place=voice.place(scenario.start.target)))
    if sequel := pack.scenarios.get(scenario.next or ""):
        goals.append(phrases("scenario_next", title=escaped(sequel.title)))
    topics = [
        Topic(phrases("scenario_set_up"), _listed(set_up, voice, numbered=True)),
        Topic(phrases("scenario_goal"), _listed(goals, voice)),
        Topic(phrases("scenario_rules"), _listed(special, voice)),
    ]
    node = pack.definitions["scenarios"].get(scenario.id)
    return ScenarioSheet(
        voice.title(scenario.title),
        _players(scenario, voice),
        voice.document(reflowed(node.get("text", "")), scenario.where) if node else [],
        _figures(pack, scenario, voice),
        [topic for topic in topics if topic.blocks],
    )


def _opened(steps: tree.Block, inside: tuple[object, ...] = ()) -> Iterator[tree.Step]:
    """A bare step with no words, such as one that plays the whole game, is told by its own."""
    for step in steps:
        if (
            isinstance(step, tree.Call)
            and step.says is None
            and not (step.effect.says or step.effect.takes or step.by or _is_goal(step))
            and step.effect not in inside
            and any(map(_is_goal, step.effect.do))
        ):
            yield from _opened(step.effect.do, (*inside, step.effect))
        else:
            yield step


def _is_goal(step: tree.Step) -> bool:
    if isinstance(step, tree.Call):
        return bool(step.effect.source.get("goal"))
    return isinstance(step, tree.Finish | tree.If) and _finishes((step,))


def _ends_game(ability: Ability) -> bool:
    return _finishes(getattr(ability, "do", ()))


def _finishes(steps: tree.Block) -> bool:
    return any(isinstance(step, tree.Finish) for step in tree.walk_steps(steps))


def _worded(steps: Sequence[tree.Step], voice: Voice) -> Iterator[str]:
    """A line for each step. Those after one that names something are told with it."""
    for index, step in enumerate(steps):
        is_naming = isinstance(step, tree.Let | tree.Choose) or getattr(step, "result_name", None)
        if is_naming and step.says is None:
            yield voice.wording.steps(tuple(steps[index:]))
            return
        yield voice.wording.steps((step,))


def _listed(lines: Sequence[str], voice: Voice, *, numbered: bool = False) -> list[Block]:
    items = [runs for line in lines if (runs := voice.runs(line))]
    if len(items) == 1:
        return [{"runs": items[0]}]
    return [
        {"runs": runs, "depth": 1, "marker": f"{number}." if numbered else "•"}
        for number, runs in enumerate(items, 1)
    ]


def _players(scenario: Scenario, voice: Voice) -> str:
    phrases, listed = voice.phrases, voice.wording.grammar.listed
    count = players_of(scenario, phrases)
    facts = [phrases("scenario_players", players=count, number=scenario.players.high)]
    if scenario.scripted_seats:
        facts.append(phrases("scenario_scripted", seats=listed(scenario.scripted_seats)))
    for name, seats in scenario.teams:
        phrase = "scenario_named_team" if name else "scenario_team"
        facts.append(phrases(phrase, name=name, seats=listed([str(seat) for seat in seats])))
    return "  ·  ".join(facts)


def _figures(pack: Pack, scenario: Scenario, voice: Voice) -> list[Run]:
    """Its map, or else the cards that its steps name, if they are few."""
    if scenario.map in pack.maps:
        return [voice.figures.add(f"map:{scenario.map}", scenario.where)]
    values = (each for each in tree.walk_steps(scenario.do) if isinstance(each, Expression))
    nodes = (node for value in values for node in walk(value.node))
    ids = (node.id for node in nodes if isinstance(node, Named) and node.sort == "card")
    cards = [id_ for id_ in dict.fromkeys(ids) if id_ in pack.cards and pack.cards[id_].count]
    shown = cards if len(cards) <= _MOST_CARDS_SHOWN else []
    return [voice.figures.add(f"card:{id_}", scenario.where) for id_ in shown]
