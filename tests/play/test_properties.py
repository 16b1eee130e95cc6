"""What holds at every choice of every bundled game."""

import json
import os
import random
import re
from functools import cache

import pytest

import tablewright
from tablewright import Game
from tablewright.api.playing import playable_of
from tablewright.cli.play.page import Page
from tablewright.engine.things import update
from tablewright.engine.visibility import sees
from tablewright.pack.bundled import bundled_packs

GAMES = [
    name
    for name, folder in bundled_packs().items()
    if folder.parent.name == "packs" and "extends:" in (folder / "pack.yaml").read_text()
]
#: Set PLAY_SEEDS for a longer search, of whole games.
SEEDS = range(int(os.environ.get("PLAY_SEEDS", "1")))
CHOICES = 40 if len(SEEDS) == 1 else 400

loaded = cache(tablewright.load)
pytestmark = [pytest.mark.parametrize("name", GAMES), pytest.mark.parametrize("seed", SEEDS)]


def positions(name, seed):
    """A random game at each choice in turn, with the option that it will take."""
    pack, chance = loaded(name), random.Random(seed)
    scenario = chance.choice(list(pack.scenarios.values()))
    players = scenario.players.low + scenario.players.holds(scenario.players.low + 1)
    game = Game.start(pack, scenario.id, players=players, seed=seed)
    for _ in range(CHOICES):
        if not game.pending:
            return
        option = game.suggest()
        yield game, option
        game.choose(option)


def saved(game, path):
    game.save(path)
    return path.read_bytes()


def test_saving_and_loading_at_every_choice_changes_nothing(name, seed, tmp_path):
    twin, file = None, tmp_path / "twin.json"
    for game, option in positions(name, seed):
        assert saved(twin or game, file) == saved(game, tmp_path / "game.json")
        twin = Game.load(loaded(name), file)
        assert (twin.pending, twin.options(), twin.notes) == (game.pending, game.options(), ())
        assert twin.suggest() == option
        twin.choose(option)
    assert twin.view(1) == game.view(1)
    assert twin.log(1) == game.log(1)[-len(twin.log(1)) :]


def test_an_illegal_choice_changes_nothing(name, seed, tmp_path):
    for game, _ in (position for n, position in enumerate(positions(name, seed)) if n % 6 == 0):
        before = saved(game, tmp_path / "game.json")
        for option in (-1, len(game.options()), "0", None, True, 0.0):
            with pytest.raises(ValueError, match="The options run from"):
                game.choose(option)
        assert saved(game, tmp_path / "game.json") == before


def with_hidden_cards_mixed(game, seat, chance):
    """A game in which the cards that this seat cannot see have changed places."""
    twin = game.clone()
    state = twin._engine.state
    hidden = [thing for thing in state.rows if not sees(state, seat, thing)]
    in_place_of = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    for old, new in in_place_of.items():
        row = game._engine.state.rows[old]
        update(state, new, {key: row.get(key, "") for key in ("@zone", "@owner", "@shown")})
    for holder, held in state.contents.items():
        state.contents[holder] = tuple(in_place_of.get(thing, thing) for thing in held)
    return twin


def test_a_view_does_not_depend_on_hidden_cards(name, seed):
    chance = random.Random(seed)
    for game, _ in positions(name, seed):
        seat = chance.choice([game.pending.seat, chance.randint(0, game.players)])
        mixed = with_hidden_cards_mixed(game, seat, chance)
        assert json.dumps(mixed.view(seat)) == json.dumps(game.view(seat))


def test_no_log_or_label_names_a_card_that_stayed_hidden(name, seed):
    for game, option in positions(name, seed):
        after = game.clone()
        after.choose(option)
        old, new = game._engine.state, after._engine.state
        for seat in range(game.players + 1):
            lines = after.log(seat, len(game.log(seat)))
            said = [line.text for line in lines if line.sort != "story"]
            if after.pending and after.pending.seat == seat:
                said += [after.pending.prompt, *after.options()]
            stayed = {t for t, row in new.rows.items() if row is old.rows.get(t)}
            stayed = {thing for thing in stayed if not sees(new, seat, thing)}
            known = {row.get("@name", "") for t, row in new.rows.items() if t not in stayed}
            text = "\n".join(said)
            for secret in {new.rows[thing]["@name"] for thing in stayed} - known:
                if secret in text and not any(secret in other for other in known):
                    assert not re.search(rf"\b{re.escape(secret)}\b", text)


def test_the_table_fits_a_narrow_terminal(name, seed, capsys):
    page = Page(playable_of(tablewright.load(name)), {})
    page._console.width = 60
    for game, _ in (position for n, position in enumerate(positions(name, seed)) if n % 10 == 9):
        page.table(game.view(game.pending.seat))
    lines = capsys.readouterr().out.splitlines()
    assert 0 < max(map(len, lines)) <= 60
    assert not any("…" in line or "{{" in line for line in lines)
