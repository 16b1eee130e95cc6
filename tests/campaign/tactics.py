"""Plays encounters, by trying every way to finish the activation on copies of the game."""

from campaign.recordings import names_on_offer

PLAYS = ("play_card", "play_with_magic", "play_blind")
RETREATS = ("escape", "walk_away")
LONGEST_RUN = 5


def value(game, thing, field):
    """A field that play changes. Those that it has not yet touched are 0."""
    return game.state.rows[thing].get(field, 0)


def best_play(game):
    """The name of the option to take in an activation."""
    state = game.state
    enemy, actor = state.variables["enemy"], state.players[game.pending.seat - 1]
    quiet = game.clone()
    quiet.state.settings = type(state.settings)(keep_log=False)
    _, name = _search(quiet, enemy, actor, LONGEST_RUN)
    is_costly = value(game, actor, "health") <= 2 and name == "pass"
    is_fresh = value(game, actor, "cards_played") == 0
    if is_costly and is_fresh and "escape" in names_on_offer(game):
        return "escape"
    return name


def _search(game, enemy, actor, depth):
    names, outcomes = names_on_offer(game), []
    for name in dict.fromkeys(names):
        if name in RETREATS:
            continue
        after = game.clone()
        after.choose(names.index(name))
        goes_on = (
            depth > 1
            and name != "pass"
            and after.pending
            and after.state.variables["enemy"]
            and after.pending.seat == game.pending.seat
            and any(retreat in names_on_offer(after) for retreat in RETREATS)
        )
        worth = (
            _search(after, enemy, actor, depth - 1)[0] if goes_on else _worth(after, enemy, actor)
        )
        # Of two equal lines, prefer the one that gets on with it.
        outcomes.append((worth + 0.01 * name.startswith(PLAYS), name))
    return max(outcomes)


def _worth(game, enemy, actor):
    if game.result and game.result.ending == "defeat":
        return -1000
    progress = sum(
        weight * value(game, enemy, field)
        for field, weight in {"markers": 1, "marker": 1, "stage_number": 8}.items()
    )
    is_over = not game.state.variables["enemy"]
    has_won = is_over and value(game, actor, "health") > 0 and value(game, enemy, "marker") >= 0
    condition = sum(
        weight * value(game, actor, field)
        for field, weight in {"health": 1, "terror": -0.6, "energy": 0.8, "magic": 2.5}.items()
    )
    return progress + condition + 4 * has_won
