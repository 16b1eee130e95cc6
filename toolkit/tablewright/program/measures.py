"""The measures that mean something to bots and to the balance report."""

#: How well a player stands, how many face an encounter, which cards are fair to compare, and how
#: badly the players need to look after themselves.
SCORE, PARTY, TIER, PERIL = BUILT_IN = "score", "party", "tier", "story_peril"
#: How many have died so far. It is reported like any other, and by chapter too.
DEATHS = "deaths"
