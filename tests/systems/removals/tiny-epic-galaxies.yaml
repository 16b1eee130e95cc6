setup.empire:
  - file: setup.yaml
    find: "    - set you.culture to starting_culture\n"
setup.planets:
  - file: setup.yaml
    find: "min(count(players) + spare_planets, longest_row)"
    replace: "count(players) + spare_planets"
setup.mission:
  - file: ../common/cards.yaml
    find: "- move player.hand - kept to pile"
    replace: "- move player.hand - player.hand to pile"
dice.roll:
  - file: turn.yaml
    find: "- roll_dice you.mat.dice[you.level]"
    replace: "- roll_dice 4"
dice.activate:
  - file: turn.yaml
    find: "    do:\n      - dice loses face\n      - activate face\n"
    replace: "    do: activate face\n"
dice.reroll:
  - file: turn.yaml
    find: ", free_rerolls: 1"
dice.convert:
  - file: turn.yaml
    find: "      - dice loses spent\n"
follow.pay:
  - file: turn.yaml
    find: "        cost: {you.culture: follow_cost}\n"
follow.order:
  - file: turn.yaml
    find: "- for each follower in others:"
    replace: "- for each follower in players - you:"
follow.not-converter:
  - file: turn.yaml
    find: "      - dice loses spent\n"
    replace: "      - dice loses spent\n      - offer_to_follow first(spent)\n"
move.ship:
  - file: ships.yaml
    find: "    if: flying.site\n"
    replace: "    if: \"false\"\n"
move.elsewhere:
  - file: ships.yaml
    find: "open_worlds - flying.site"
    replace: "open_worlds"
  - file: ships.yaml
    find: "planet_row - flying.site"
    replace: "planet_row"
move.limits:
  - file: ships.yaml
    find: "    if: not any(planet.surface, owner == you)\n"
move.private:
  - file: ships.yaml
    find: "planet_row - flying.site"
    replace: "planet_row + players.colonies - flying.site"
move.land:
  - file: ships.yaml
    find: "if: can_use_power(planet, you.culture)"
    replace: "if: \"false\""
gain.resource:
  - file: faces.yaml
    find: "count(you.fleet where site.resource == kind)"
    replace: "count(you.fleet where orbiting and site.resource == kind)"
gain.home:
  - file: faces.yaml
    find: "if kind == energy or you.rogue"
    replace: "if you.rogue"
gain.cap:
  - file: kinds.yaml
    find: "energy: kept number up to mat.cap"
    replace: "energy: kept number"
advance.one:
  - file: faces.yaml
    find: "- advance ship"
    replace: "- advance your_orbiters"
colonise:
  - file: orbits.yaml
    find: "    - send_home(planet.orbit + planet.surface)\n"
colony.power:
  - file: empire.yaml
    find: "with: {planet: you.colonies}"
    replace: "with: {planet: planet_row}"
upgrade.cost:
  - file: empire.yaml
    find: "upgrade_cost: you.level + 1"
    replace: "upgrade_cost: you.level"
upgrade.gain:
  - file: empire.yaml
    find: "      - build_ships you.mat.ships[you.level]\n"
end.trigger:
  - file: ending.yaml
    find: "when: play_round"
    replace: "when: turn"
end.mission:
  - file: ending.yaml
    find: "            - you.points gains mission.points\n"
solo.setup:
  - file: rogue.yaml
    find: "- build_ships rogue_ships by the_rogue"
    replace: "- build_ships 2 by the_rogue"
solo.roll:
  - file: rogue.yaml
    find: "repeat you.mat.dice[you.level]"
    replace: "repeat 1"
solo.follow:
  - file: rogue.yaml
    find: "- if rogue_can_use(face):"
    replace: "- if true:"
solo.force:
  - file: rogue.yaml
    find: "    - may: rogue_die\n"
    replace: "    - may:\n        - say: Nothing happens.\n"
solo.move:
  - file: rogue.yaml
    find: "first(open_worlds where"
    replace: "last(open_worlds where"
solo.advance:
  - file: rogue.yaml
    find: "do: advance(your_orbiters where site.symbol == route)"
    replace: "do: advance first(your_orbiters where site.symbol == route, 1)"
solo.gain:
  - file: faces.yaml
    find: " or you.rogue"
solo.colony:
  - file: rogue.yaml
    find: "actions[you.level]"
    replace: "actions[1]"
solo.full-energy:
  - file: rogue.yaml
    find: "needs: you.energy == you.mat.cap"
    replace: "needs: \"false\""
solo.full-culture:
  - file: rogue.yaml
    find: "- if you.culture == you.mat.cap:"
    replace: "- if false:"
solo.end:
  - file: rogue.yaml
    find: "    if: the_rogue.rogue\n"
    replace: "    if: \"false\"\n"
