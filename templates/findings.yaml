# Every finding, by topic and code. `tablewright explain`, SARIF output and docs/findings.md are
# made from this. An example is the rest of a pack.yaml, and a test holds it to giving its finding.
Reading a pack:
  yaml:
    severity: error
    summary: A file cannot be read as YAML.
    meaning: >-
      Some characters mean something to YAML: a colon and a space inside a sentence, a `*` or a
      quote at the start of one, a comma between `{` and `}`. Lines that belong together must also
      be indented alike, with spaces and never with tabs.
    example: |
      cards:
        trap:
          text: Ambush: draw a card.
    fix: >-
      Put the whole text in double quotes, as in `text: "Ambush: draw a card."`, or write `>-`
      after the key and the text, indented, on the lines below. If the marked line looks right,
      look at the indentation of the line above it.
  schema:
    severity: error
    summary: A key is unknown or missing, or its value does not suit it.
    meaning: >-
      Each section takes certain keys, and a card also takes the fields of its kind. This key is
      not one of them, or one that is needed is absent, or the value is of the wrong sort or out
      of range.
    example: |
      cards:
        torch:
          name: Torch
          cuont: 2
    fix: >-
      Correct the spelling or the value. To give cards a field of your own, declare it in a kind
      under `kinds`, and name that kind on the card. A field that only some cards have needs
      `optional: true`.
  duplicate-id:
    severity: error
    summary: One id is defined twice.
    meaning: >-
      An id names one thing in its section, across all the pack's files and all that the pack
      extends. Were the second definition accepted, the first would be lost without a word.
    example: |
      cards:
        torch:
          name: Torch
        torch:
          name: Pitch Torch
    fix: >-
      Rename one of them. For several copies of a card, write it once with a `count`. To change a
      definition from another file or pack on purpose, add `override: true`: the keys that you
      give replace the old ones, and the rest are kept. To add to it, put your keys under `add`.
  replaced-not-added:
    severity: error
    summary: A list in another pack is replaced, where adding to it was probably meant.
    meaning: >-
      With `override: true`, the `choices`, `branch`, `do` or `cards` that you write take the place
      of the old ones. None of the old ones is kept here, and that cuts off part of the story or
      leaves a deck with less than half of its cards. This finding stands in for all those that
      adding would take away, and is only a warning if none of them is an error. The pack still
      plays as written.
    example: |
      extends: [notice-to-quit]
      journal:
        town:
          override: true
          paragraphs:
            square:
              override: true
              choices:
                - text: Take the next coach home
                  end: neutral
    fix: >-
      Write `add:` in place of `override: true`, and indent the list under it. If you do mean to
      replace it, give the paragraph or deck `allow: {replaced-not-added: your reason}`, and `check`
      will list what has been cut off.
  unknown-reference:
    severity: error
    summary: A name refers to something that is not defined.
    meaning: >-
      A link, a `like`, a kind, a layout or another reference names an id that neither this pack
      nor any that it extends defines. A start that is blocked or off its map counts too. A link
      to a paragraph that is not written yet fails `check`, but the draft still prints and draws.
      On a card, a word in angle brackets that is nearly an icon's name is only a warning.
    example: |
      cards:
        torch:
          name: Torch
        bright_torch:
          like: troch
    fix: >-
      Correct the name, or define what it names. A paragraph in another section is written
      `section.paragraph`. If it is defined in another pack, list that pack under `extends`.
  bad-expression:
    severity: error
    summary: A condition or a sum cannot be worked out.
    meaning: >-
      Expressions are checked when the pack is read. This one is not well formed, uses a name that
      does not exist, or mixes things that do not go together, such as adding to a flag.
    example: |
      state:
        coins:
          type: number
      journal:
        inn:
          paragraphs:
            door:
              choices:
                - text: Take a room
                  if: coins => 2
                  do:
                    - lose: {coins: 2}
                  end: victory
    fix: >-
      Compare with `==`, `!=`, `<`, `<=`, `>` and `>=`, and join with `and`, `or` and `not`.
      Declare each name under `state`.
  bad-table:
    severity: error
    summary: A table of ranges has a gap or an overlap.
    meaning: >-
      Every number from a table's lowest to its highest must fall in exactly one range. Otherwise
      some roll or score has no result, or has two.
    example: |
      journal:
        cliff:
          paragraphs:
            climb:
              roll:
                die: 6
                bands:
                  1-4: fall
                  4+: top
            fall:
              end: defeat
            top:
              end: victory
    fix: >-
      Start each range one past the end of the range before it, as in `1-3`, `4-5` and `6+`.
  deck-limit:
    severity: error
    summary: A deck breaks a limit that it states.
    meaning: >-
      A deck may state its size, and how many copies of one card it can hold. The cards that it
      gathers, by list or by query, do not keep to that.
    fix: >-
      Add or remove cards, change their counts, or change the deck's limit. A deck that gathers
      by query also takes in any new card that matches.
  empty-deck:
    severity: warning
    summary: A step draws from a deck that has no cards.
    meaning: >-
      The deck has no cards, or it is a zone that no step ever puts a card in. So the step gets
      nothing, and play may pass over it without a word. A system's own decks may stay empty, as
      long as your steps do not draw from them.
    fix: >-
      Put cards in it, or draw from another. If a deck is for other packs to fill, say so on the
      deck: `allow: {empty-deck: for expansions}`.
  no-game:
    severity: warning
    summary: A scenario cannot be played as it is set up.
    meaning: >-
      In a game on a map, `check` sets up each of your scenarios once, for its fewest players. This
      one met a fault, or lacks something that its system asks for, such as a map or a goal. Or it
      was over at once, with no winner: its rules refused it, or it ran out of steps.
    fix: >-
      The hint says what it lacks, or gives the last thing that the rules said. If they said nothing,
      the step that plays the game is probably missing.
  duplicate-value:
    severity: warning
    summary: Two cards have the same value in a field that tells them apart.
    meaning: >-
      The field is marked `unique`, as a secret's `number` is, so players would not know which card
      is meant. Copies of one card do not count, and nor does a card with `count: 0`.
    fix: Give one of them another value.
  never-fires:
    severity: warning
    summary: A card's ability waits for something that never happens.
    meaning: >-
      Its `when`, `before` or `instead_of` names an effect, or a moment of one, that no step of the
      game carries out. So the card prints its text, and in play does nothing.
    example: |
      extends: [common/points]
      cards:
        statue:
          abilities:
            - when: game_ends
              do:
                - gain: {you.points: 3}
      scenarios:
        main:
          do:
            - win: highest(players, points)
    fix: >-
      Add that effect as a step where it should happen. For `game_ends`, end the scenario with
      `most_points_wins` in place of `win`.
  text-without-ability:
    severity: warning
    summary: A card's text promises something that no ability does.
    meaning: >-
      In a pack with a game system, a card does what its `abilities` say. This card has written
      `text` and no ability, so it would print one thing and play as another.
    fix: >-
      Write the rule under `abilities`. If the players are meant to carry it out by hand, add
      `manual: true`. If it is only colour, move it to `flavor`.
  limit:
    severity: error
    summary: The pack is past one of the stated limits.
    meaning: >-
      The size of files, the depth of nesting, and the numbers of cards, copies, paragraphs and
      spaces all have limits, far beyond any real game. Past one, reading stops at once, so this
      is the only finding given. The message names the limit.
    example: |
      cards:
        torch:
          count: 2000000
    fix: >-
      Look first for a slip, such as a count with extra zeros. Otherwise split the file, or split
      the pack into several.

Spreadsheets:
  sheet:
    severity: error or warning
    summary: A spreadsheet, or one of its cells, cannot be read as it is.
    meaning: >-
      As an error, the file is damaged, or lacks a sheet or a column that was asked for. As a
      warning, a cell holds something that is unlikely to be meant for a card, such as `#VALUE!`.
    fix: >-
      Open the file in your spreadsheet program, mend the cell that is named, and save it as XLSX,
      ODS or CSV in UTF-8.
  guess:
    severity: note
    summary: The file left something open, so a guess was made.
    meaning: >-
      Files do not always say which encoding they are in, which row is the header, or which column
      counts the copies. The note says what was assumed. It never fails a check, even with
      `--strict`.
    fix: >-
      If the guess is right, nothing needs doing. If not, the hint says how to settle the matter.

Twine stories:
  twine:
    severity: note
    summary: Part of an imported story was not translated.
    meaning: >-
      Scripts, loops, custom macros and the like have no counterpart in a journal. A condition that
      rests on them becomes `ask("...")`, which the reader settles and the proof lets go either
      way, so a fault behind it is not found. The section lists them under `untranslated`.
    fix: >-
      Nothing needs doing for the story to print and play. To have it all judged, rewrite each line
      with `state`, `if` and `do`, and take it off the list.
  reach-not-judged:
    severity: warning
    summary: Whether an imported story's paragraphs can be reached was not checked.
    meaning: >-
      Code that was not translated may lead to any passage, so the import allowed
      `unreachable-paragraph` for the whole section.
    fix: >-
      Write the ways that the code makes as choices, and remove the section's `allow`. To leave it
      as it is, put a reason of your own in the `allow`.

Manuscripts:
  manuscript:
    severity: error, warning or note
    summary: Part of an imported manuscript leads nowhere, or may have been misread.
    meaning: >-
      As an error, the file cannot be read, a link names no section, or two sections share a number.
      A warning marks words whose meaning is in doubt, or something that was left out. A note lists
      the questions that the reader will be asked.
    fix: >-
      Reword the manuscript as the hint says, and import it again with `--replace`. Or mend the
      paragraph in the pack.

Tiled maps:
  tiled:
    severity: error, warning or note
    summary: A Tiled map, or a part of it, cannot be imported.
    meaning: >-
      As an error, the file is damaged, or is a kind of map that has no board to match, such as an
      isometric one. Otherwise the map was imported, without the object, the tileset or the art
      that is named.
    fix: >-
      Change it in Tiled as the hint says, and import the map again, with `--replace` if the pack
      has it already.

Journals:
  no-exit:
    severity: error
    summary: A paragraph has no way on.
    meaning: >-
      A reader who gets here is told neither where to turn nor that the story is over.
    example: |
      journal:
        cave:
          paragraphs:
            mouth:
              text: It is very dark.
    fix: >-
      Give it one of `goto`, `choices`, `branch`, `roll`, `encounter`, `visit` or `end`. For a
      verse that hands back to whatever asked for it, write `end: back`.
  unreachable-paragraph:
    severity: error
    summary: No play reaches a paragraph.
    meaning: >-
      No chain of links gets here from a scenario's start, a card or any other way into the story,
      or the conditions on the way can never hold. Paragraphs that are cut off together are one
      finding, given at the first of them.
    example: |
      journal:
        cave:
          paragraphs:
            mouth:
              end: neutral
            treasure:
              end: victory
    fix: >-
      Link to it from a paragraph that can be reached, or delete it. To keep it as it is, give the
      reason on the paragraph or its section: `allow: {unreachable-paragraph: for the sequel}`.
  impossible-choice:
    severity: warning
    summary: A choice, branch or band can never be taken.
    meaning: >-
      Play reaches the paragraph, but never with what this way on needs. The message says what
      that is, and why no play has it there.
    example: |
      state:
        coins: {type: number, start: 2}
      journal:
        fair:
          paragraphs:
            stall:
              choices:
                - text: Buy the goose
                  cost: {coins: 3}
                  end: victory
                - text: Go home
                  end: neutral
    fix: >-
      Change what it needs, let players come by that earlier, or remove it. Look for a misplaced
      `not`, and for two statuses that the story gives only one of.
  stuck:
    severity: error
    summary: Some play reaches a paragraph with no way on open.
    meaning: >-
      Every choice is shut, no branch holds, or a roll falls outside every band. The finding has a
      play that shows it, which `tablewright route PACK PARAGRAPH --fault` prints and can save.
    example: |
      state:
        coins: {type: number, start: 1}
      journal:
        road:
          paragraphs:
            well:
              choices:
                - text: Make a wish
                  cost: {coins: 1}
                  goto: inn
                - text: Walk on
                  goto: inn
            inn:
              choices:
                - text: Pay for the night
                  cost: {coins: 1}
                  end: victory
    fix: >-
      Add a choice or a last branch with no condition, or widen the bands. Or keep players who
      lack what it needs from coming here.
  soft-lock:
    severity: error
    summary: A step loses the game, and nothing tells the players.
    meaning: >-
      After this step no victory or neutral ending is left, yet choices can keep play going for
      ever, whatever the dice. A road that must end in defeat is no soft-lock. The finding has a
      play that shows it.
    example: |
      state:
        key: {type: flag, start: true}
      journal:
        keep:
          paragraphs:
            yard:
              choices:
                - text: Sell the key
                  if: key
                  do:
                    - set: {key: false}
                  goto: yard
                - text: Unlock the gate
                  if: key
                  end: victory
                - text: Wait
                  goto: yard
    fix: >-
      Give players a way to put it right, close the choice while it would be fatal, or let the
      story end in `defeat` from there.
  no-play:
    severity: warning
    summary: No real play was found for a paragraph, a choice, a quest, a place or a victory.
    meaning: >-
      The story was played on the engine, with kind dice and encounters, until there was nothing
      new to try, and no play did this. That is strong evidence, and not a proof. The finding gives
      the nearest miss. It is only a note if the search ran out of steps first, or if its plays
      merely fell short, and an error if every state of a small game was visited.
    fix: >-
      Mend what the nearest miss names: a price, a condition, a road or a deadline. Start with the
      finding whose cause comes first in the story, since the others often follow from it. If it
      is meant, add `allow: {no-play: the reason}`. If steps ran out, allow more with `--budget`.
  no-return:
    severity: warning
    summary: After this step play goes on, but the game or a quest can no longer be won.
    meaning: >-
      A key is sold, a place is swapped, a way is shut or a chapter is won too soon, and nothing
      tells the players. Some other play can win, but none was found from after the step. It may be
      bad luck, the shuffle at set-up, a choice of character, or a card that takes something away.
      Running out of time by dawdling is not reported. It is an error if every state of a small game
      was visited.
    fix: >-
      Let players get back what was lost, bar the step until it is safe, or end the story or the
      quest there. If it is meant, add `allow: {no-return: the reason}` to the paragraph or card.
  free-loop:
    severity: warning
    summary: A loop of the story costs nothing, and pays without end.
    meaning: >-
      Play can come back to this paragraph again and again, with no cost, fight or time passing,
      and each time it gives more of a number that can be spent.
    fix: >-
      Give the reward only once, by setting a flag and testing it, or put a cost on the way round.
      If it is meant, add `allow: {free-loop: the reason}` to the paragraph.
  cold-start:
    severity: note
    summary: A scenario can be won only after the one before it.
    meaning: >-
      It relies on something that an earlier scenario gives. That is sound for a campaign played
      in order, but players who begin with this scenario cannot win it.
    fix: >-
      If players may begin here, have the scenario's own steps give what it relies on.
  undecided:
    severity: warning
    summary: The proof could not settle a question.
    meaning: >-
      These paragraphs are called neither sound nor faulty. Either the proof ran out of steps, or
      a fault seems possible but turns on what a game's rules do, and no play was found to show it.
      The message names the statuses, places and cards that it turns on.
    fix: >-
      If the steps ran out, give it more with `--budget`. A `max` on each number helps too.
      Otherwise it is most likely a fault: see where each thing named is given, and whether players
      can still get there when they need it. `tablewright play --from` lets you try.
  never-given:
    severity: warning
    summary: No play ever gives a card.
    meaning: >-
      Cards of this kind are meant to come into play, as items and secrets are, but no rule deals
      this one and no step that play can reach gives it.
    fix: >-
      Give it in a paragraph that play can reach, or remove it. To keep it as it is, give the reason
      on the card: `allow: {never-given: for the sequel}`.
  recursive-visit:
    severity: error
    summary: A visit leads back to itself before it has ended.
    meaning: >-
      A `visit` reads a shared verse and then comes back. If that verse leads to the same visit
      again, the reader has ever more places to come back to, and no end of them.
    example: |
      journal:
        shrine:
          paragraphs:
            altar:
              visit: {read: hymn, then: door}
            hymn:
              goto: altar
            door:
              end: victory
    fix: >-
      End the verse with `end: back`, which returns to whatever asked for it. For a loop that is
      meant, use `goto`.
  ambiguous-target:
    severity: warning
    summary: A link could mean a paragraph or a section.
    meaning: >-
      The link's name belongs both to a paragraph in this section and to a whole section. The
      paragraph is taken, which may not be what was meant.
    example: |
      journal:
        town:
          paragraphs:
            gate:
              goto: inn
            inn:
              goto: inn.hearth
        inn:
          paragraphs:
            hearth:
              end: victory
    fix: >-
      Write the target in full, as `section.paragraph`, or rename one of the two.
  unused-state:
    severity: warning
    summary: A piece of state is never changed, or never tested.
    meaning: >-
      If nothing changes it, every condition on it always comes out the same. If nothing tests it,
      players keep track of it for nothing. Often a step or a condition was forgotten. A `cost`
      both tests and changes.
    example: |
      state:
        has_key:
          type: flag
    fix: >-
      Add the step that sets it or the `if` that asks about it, or delete it. To keep it as it is,
      give the reason: `allow: {unused-state: for the sequel}`.

Maps:
  broken-portal:
    severity: error
    summary: A portal's end is blocked, off the map or missing.
    meaning: >-
      A portal needs two ends or more, each on a space where a piece can stand. Its sound ends
      still count when reach is judged.
    example: |
      terrain:
        grass: {}
      maps:
        field:
          shape: square
          legend: {".": grass}
          rows: "..."
          portals:
            burrow:
              between: [A1, D1]
    fix: >-
      Move the end to an open space. Spaces are named as in a spreadsheet, with `A1` at the top
      left, and one on another map is written `cellar.A1`.
  closed-portal:
    severity: error
    summary: A portal's condition never holds.
    meaning: >-
      No play of the story ever has what the portal's `if` needs. The message says why.
    fix: >-
      Change the condition, or let the story bring it about.
  closed-place:
    severity: error
    summary: No play ever brings a place onto the map.
    meaning: >-
      The game's rules lay places out as play goes on, and nothing ever lays out this one. Most
      often it `replaces` another, and no step that play can reach swaps it in.
    fix: >-
      Add the step that brings it in to a paragraph that play can reach, or remove the place.
  unreachable-space:
    severity: error
    summary: No start leads to some spaces or places.
    meaning: >-
      These are not blocked, yet nothing can get to them from the start of any map, even with
      every portal's condition met. Spaces that are cut off together are one finding. A pack with
      no starts is not checked for this.
    example: |
      terrain:
        grass: {}
        rock: {blocks: true}
      maps:
        field:
          shape: square
          legend: {".": grass, "#": rock}
          rows: "..#."
          starts: [A1]
    fix: >-
      Open a way, add a portal or a start there, or block the spaces. If they are scenery, say so
      on the map: `allow: {unreachable-space: the far shore is only for show}`.
  one-way-trap:
    severity: warning
    summary: Some spaces can be entered but never left.
    meaning: >-
      A piece can get here, most often through a one-way portal, and can then never get back to
      any start.
    example: |
      terrain:
        grass: {}
        rock: {blocks: true}
      maps:
        field:
          shape: square
          legend: {".": grass, "#": rock}
          rows: "..#."
          starts: [A1]
          portals:
            pit: {from: B1, to: D1}
    fix: >-
      Add a way back, or make the portal run both ways with `between`. If the trap is the point,
      say so on the map: `allow: {one-way-trap: the pit is final}`.
  split-starts:
    severity: error
    summary: One start of a map cannot reach another.
    meaning: >-
      Players who begin on these starts could never meet.
    example: |
      terrain:
        grass: {}
        rock: {blocks: true}
      maps:
        field:
          shape: square
          legend: {".": grass, "#": rock}
          rows: ".#."
          starts: [A1, C1]
    fix: >-
      Open a way between them, add a portal, or move a start. If they are meant to stay apart, say
      so on the map: `allow: {split-starts: each side has an island}`.
  one-sided-link:
    severity: error
    summary: A place's direction key is not answered by its neighbour.
    meaning: >-
      If one place has another to its north, that other must have the first to its south. If not,
      the cards do not match when they are laid side by side.
    example: |
      maps:
        isle:
          shape: places
          places:
            101: {name: Farm, north: 102}
            102: {name: Grove}
    fix: >-
      Add the opposite key to the neighbour, or correct the one that is wrong.
  no-roads:
    severity: warning
    summary: A place that is swapped in has no roads.
    meaning: >-
      A place has only the direction keys that are written on it, in print and in play. It takes
      none from the place that it `replaces`. With no keys and no portal, it cannot be entered, and
      a party that stands there cannot leave.
    example: |
      maps:
        isle:
          shape: places
          places:
            101: {name: Farm, north: 102}
            102: {name: Grove, south: 101}
            122: {name: Burnt Grove, replaces: 102}
    fix: >-
      Copy the direction keys from the place that it replaces. If it is meant to be cut off, say so
      on the place: `allow: {no-roads: the sea has taken it}`.
  places-overlap:
    severity: error
    summary: Two places land on one spot, or one place on two.
    meaning: >-
      Laying out the cards by their direction keys cannot be done on a flat table.
    example: |
      maps:
        isle:
          shape: places
          places:
            101: {name: Farm, north: 102, east: 103}
            102: {name: Grove, south: 101, east: 104}
            103: {name: Beach, west: 101, north: 105}
            104: {name: Beacon, west: 102}
            105: {name: Barrow, south: 103}
    fix: >-
      Draw the map with `tablewright graph --of MAP`, and correct the keys that lead there. If one
      place is a later state of the other, give it `replaces`.
  bad-tile:
    severity: error
    summary: A tile's edges do not make a face.
    meaning: >-
      A square tile has four edges, and a hex has six. Sides that `joins` puts together must have
      one terrain, each side can be in one group only, and what `ends` names must be on the tile.
      No rule can change any of these in play.
    example: |
      terrain: {lake: {}, wood: {}}
      kinds:
        land: {tile: square}
      cards:
        shore: {kind: land, count: 2, edges: [lake, wood, wood]}
    fix: >-
      List a terrain for each side, clockwise from the top.
  unmatched-edge:
    severity: warning
    summary: Only one tile has this terrain on an edge.
    meaning: >-
      Edges must match, so no tile can ever lie against this edge, and its region never closes.
    example: |
      terrain: {lake: {}, wood: {}}
      kinds:
        land: {tile: square}
      cards:
        grove: {kind: land, count: 2, edges: [wood, wood, wood, wood]}
        shore: {kind: land, edges: [lake, wood, wood, wood]}
    fix: >-
      Give another tile that terrain, or raise this one's `count`. If it is meant as a wall, say so
      on the terrain: `allow: {unmatched-edge: the edge of the world}`.

Playing:
  rule-fault:
    severity: error
    summary: The rules could not go on in play.
    meaning: >-
      A step needed something that was not there, such as a card from an empty pile. Only play
      shows this. The hint lists the effects that led there. The game and its save are unchanged.
    fix: >-
      Put the step under an `if`, or give its effect a `needs`.
  save:
    severity: error
    summary: A saved game cannot be loaded.
    meaning: >-
      The file is damaged, is of another game, or holds something that the pack no longer has.
    fix: >-
      If a card, a paragraph or a piece of state has a new id, add `renamed_from: [old_id]` to it.
      Otherwise undo the edit, or load an earlier copy.

Translations:
  playtest:
    severity: error
    summary: A playtest file cannot be read.
    meaning: >-
      The file is damaged, is too large, is no playtest, or is of another game. The report goes on
      without it.
    fix: >-
      Ask the player to send it again, as an attachment. If the pack has a new title, give the old
      one with `--title`.
  catalogue:
    severity: error
    summary: A translation's PO file cannot be read.
    meaning: >-
      A quote is missing or stray, an entry is not whole, or a line belongs to no entry. Nothing
      is printed or played in that language, and an export leaves the file as it is. A file that
      is not named after a language is a warning.
    fix: >-
      Mend the marked line, or save the file from a PO editor such as Poedit. Every text starts
      and ends with a straight `"`, and one within it is written `\"`.
  missing-translation:
    severity: warning
    summary: Some words have no translation.
    meaning: >-
      Their entries are empty, or are newer than the catalogue. They print in the original
      language. There is one finding for each section, at its first empty entry.
    fix: >-
      Run `tablewright export --to po --lang CODE` to add any new entries, and fill them in. Words
      that should stay as they are take a copy of the original.
  stale-translation:
    severity: warning
    summary: A translation is of words that have since changed.
    meaning: >-
      The original was edited, or the entry is marked `fuzzy`. It might state an old rule, so the
      original is used in its place.
    fix: >-
      Run `tablewright export --to po --lang CODE`, which keeps the translation beside the old
      and the new original. Correct it, and clear its "Needs work" mark.
  bad-translation:
    severity: warning
    summary: A translation's placeholders, icons or citations are not the original's.
    meaning: >-
      It leaves one out, adds one, or is a template that cannot be read, so the original is used
      in its place. Two different translations of one entry are reported too.
    fix: >-
      Keep each `{{ name }}`, `<icon>` and `[](paragraph)` as the original types it. They may go
      in any order.

Printing:
  text-overflow:
    severity: warning
    summary: Text does not fit its frame, even at the smallest size.
    meaning: >-
      Text shrinks to fit, but only as far as stays readable. This text is still too long there,
      or has a word wider than the frame. `check --quick` does not look for this.
    fix: >-
      Shorten the text, or use a layout with a larger frame or a larger card.
  missing-glyph:
    severity: warning
    summary: No font has a character that a card uses.
    meaning: >-
      The character that is named would not print as itself. Emoji and the less common scripts are
      the usual causes.
    fix: >-
      Use an icon or another character, or put a font that has it in the pack and list it under
      `fonts`.
  low-resolution:
    severity: warning
    summary: A picture has too few pixels for its printed size.
    meaning: >-
      It has under 150 pixels an inch, and will look blurred or blocky. Sharp print needs about 300
      an inch: 750 across for the width of a poker card.
    fix: >-
      Use a larger original or an SVG, or give it a smaller frame. Enlarging the file adds no
      detail.
  shop-size:
    severity: warning
    summary: A card is not a size that the print shop is known to sell.
    meaning: >-
      `export` found no product of the shop's with this shape, within a millimetre of this size. The
      card is still written, at its own size with the shop's bleed, but the shop may refuse it.
    fix: >-
      Give the layout the `size` and `cut` of a product, or compare the result with the template of
      the product that you mean.
  safe-zone:
    severity: warning
    summary: Text is so near to a card's edge that the shop may trim it.
    meaning: >-
      A cut can wander, so DriveThruCards asks for an eighth of an inch between the edge and any
      text. `export` measures the letters as they are drawn, and not their frames. It cannot see
      words that are part of a picture.
    fix: Keep text 3.2 mm inside every edge.
  style-ignored:
    severity: warning
    summary: A style in a layout cannot take effect.
    meaning: >-
      The card prints without it. The font may have no bold, italic or small capitals, or the key
      may need another that its frame lacks, as `dash` needs a `stroke`.
    example: |
      cards:
        torch: {layout: plain}
      layouts:
        plain:
          frames:
            - {fill: cream, dash: dotted}
    fix: >-
      Add the font's other files or the missing key, or take the style out.
  missing-asset:
    severity: error
    summary: A picture, a font or another file cannot be found or used.
    meaning: >-
      The file is not there, is damaged, or lies outside the pack. A pack reads only from its own
      folder and from those of the packs that it extends, and that holds for links too.
    example: |
      cards:
        torch:
          art: art/torch.png
    fix: >-
      Put the file in the pack's folder and check its name. Capital letters count on most
      computers, so `Torch.PNG` is not `torch.png`.
