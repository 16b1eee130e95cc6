# Every word that generated rules text is made of. A pack's `phrases` section replaces any of
# these by id, and may use the same {{ names }}.
#
# What someone does or is starts with its verb, as a dictionary gives it ("have", "be"). The
# `verb_` phrases then make it agree with its subject. A phrase ending in `_not` is the opposite of
# the one that it is named after; without one, `negative` makes the opposite.

# Grammar
verb_you: "{{ 'are' if verb == 'be' else verb }}"
verb_many: "{{ 'are' if verb == 'be' else verb }}"
verb_one: >-
  {% if verb in ['can', 'cannot', "can't", 'may', 'must', 'would'] %}{{ verb }}
  {%- elif verb == 'be' %}is
  {%- elif verb == 'have' %}has
  {%- elif verb in ['do', 'go'] %}{{ verb }}es
  {%- else %}{{ (2 | plural(verb))[2:] }}{% endif %}
verb_past: >-
  {% set irregular = {
    'be': 'was' if one else 'were', 'have': 'had', 'do': 'did', 'go': 'went', 'get': 'got',
    'draw': 'drew', 'deal': 'dealt', 'take': 'took', 'give': 'gave', 'make': 'made',
    'break': 'broke', 'lose': 'lost', 'win': 'won', 'pay': 'paid', 'buy': 'bought',
    'sell': 'sold', 'spend': 'spent', 'choose': 'chose', 'leave': 'left', 'fight': 'fought',
    'shoot': 'shot', 'build': 'built', 'fly': 'flew', 'flee': 'fled', 'steal': 'stole',
    'put': 'put', 'set': 'set', 'hit': 'hit', 'cast': 'cast', 'read': 'read', 'tap': 'tapped',
    'flip': 'flipped', 'begin': 'began', 'find': 'found', 'fall': 'fell'} %}
  {%- if verb in irregular %}{{ irregular[verb] }}
  {%- elif verb[-1:] == 'e' %}{{ verb }}d
  {%- elif verb[-1:] == 'y' and verb[-2:-1] not in 'aeiou' %}{{ verb[:-1] }}ied
  {%- else %}{{ verb }}ed{% endif %}
verb_past_not: "{{ 'did not ' ~ verb if verb != 'be' else 'was not' if one else 'were not' }}"
negative: >-
  {% if verb == 'can' %}cannot
  {%- elif verb == 'must' %}need not
  {%- elif verb in ['be', 'may', 'would'] %}{{ verb }} not
  {%- else %}do not {{ verb }}{% endif %} {{ rest }}
clause: "{{ subject }} {{ does }}"
plural: "{{ (2 | plural(noun))[2:] }}"
singular: >-
  {% if noun[-3:] == 'ies' %}{{ noun[:-3] }}y
  {%- elif noun[-4:] in ['ches', 'shes', 'sses'] or noun[-3:] == 'xes' %}{{ noun[:-2] }}
  {%- elif noun[-1:] == 's' and noun[-2:] not in ['ss', 'us', 'is'] %}{{ noun[:-1] }}
  {%- elif noun == 'dice' %}die
  {%- else %}{{ noun }}{% endif %}
a: "{{ 1 | plural(noun) }}"
the: "the {{ noun }}"
this: "this {{ noun }}"
that: "that {{ noun }}"
those: "those {{ nouns }}"
each: "each {{ noun }}"
all: "all {{ nouns }}"
chosen: "the chosen {{ noun }}"
described: "{{ adjective }} {{ noun }}"
followed: "{{ noun }} {{ rest }}"
possessive: "{{ owner }}'{{ '' if many and owner[-1:] == 's' else 's' }}"
belonging: "{{ whose }} {{ noun }}"
of: "the {{ noun }} of {{ owner }}"
you: you
your: your
it: it
its: its
they: they
them: them
their: their
there: there
comma: "{{ first }}, {{ second }}"
and: "{{ first }} and {{ second }}"
or: "{{ first }} or {{ second }}"
and_also: "{{ first }}, and {{ second }}"
or_else: "{{ first }}, or {{ second }}"
either: "either {{ options }}"
then: "{{ first }}, then {{ second }}"
then_apart: "{{ first }}; then {{ second }}"
sentence: "{{ words }}."
sentences: "{{ first }} {{ second }}"

# Lists of words, by which an author's own words are understood
words_before_verbs: then also
words_after_nouns: a an the in on at of to from with without within that whose you your adjacent
words_of_permission: can may must
words_that_keep_their_verb: not marked do does where that who whose set put add remove
words_not_verbs: a an the each all this that if when whenever until for at target your its it there
words_of_relation: that who whose where
words_of_being: is
words_of_having: has
words_for_levels: round turn day night hour time year level stage phase chapter act depth
words_joining_arguments: to from with into onto in on at for against around

# Values
nothing: nothing
"yes": "yes"
"no": "no"
result: the result
variable: "{{ ['X', 'Y', 'Z', 'N'][number if number < 3 else 3] }}"
paragraph: "paragraph {{ number }}"
paragraph_of_section: "{{ section }}, paragraph {{ number }}"
unwritten_paragraph: "paragraph ?"
amount: "{{ number }} {{ name }}"
number_of: "the number of {{ nouns }}"
parts_of: "parts of {{ status }}"
one_part: part
part: "part {{ number }}"
parts: "parts {{ numbers }}"
plus: "{{ first }} plus {{ second }}"
plus_if: "{{ first }}, plus {{ second }} if {{ condition }}"
minus_if: "{{ first }}, minus {{ second }} if {{ condition }}"
minus: "{{ first }} minus {{ second }}"
times: "{{ first }} times {{ second }}"
twice: "twice {{ number }}"
half: "half {{ number }} (rounded down)"
divided: "{{ first }} divided by {{ second }} (rounded down)"
remainder: "the remainder of {{ first }} divided by {{ second }}"
bracketed: "({{ words }})"
negated: "minus {{ number }}"
span: "{{ first }} to {{ second }}"
depending: "{{ value }} if {{ condition }}, otherwise {{ other }}"
numbered_player: "player {{ number }}"
entry: "entry {{ key }} of {{ owner }}"
sum: "the total {{ measure }} of {{ nouns }}"
max: "the highest {{ measure }} among {{ nouns }}"
min: "the lowest {{ measure }} among {{ nouns }}"
sum_of: "the total of {{ numbers }}"
max_of: "the greater of {{ numbers }}"
min_of: "the lesser of {{ numbers }}"
abs: "the size of {{ first }}"
first: "the first {{ noun }}"
second: "the second {{ noun }}"
last: "the last {{ noun }}"
end_of_row: "{{ end }} in {{ zone }}"
top_of_zone: "the top {{ noun }} of {{ zone }}"
bottom_of_zone: "the bottom {{ noun }} of {{ zone }}"
position: "the position of {{ second }} among {{ first }}"
previous: "the card before {{ first }}"
next: "the card after {{ first }}"
distance: "the distance from {{ first }} to {{ second }}"
beyond: "the space beyond {{ second }}, as seen from {{ first }}"
compass_direction: "the direction from {{ first }} to {{ second }}"
neighbour: "the next space {{ second }} from {{ first }}"
neighbour_in: "the next space from {{ first }} in {{ second }}"
path_cost: "the cost of going from {{ first }} through {{ second }}"
unmodified: "base {{ noun }}"
times_done: "the number of times {{ event }} this turn"
scenario: the scenario

# What narrows a selection
item: item
copy: copy
control: control
in_play: in play
in_zone: "in {{ zone }}"
in_any_zone: "in any {{ zone }}"
on_space: "on {{ space }}"
from_deck: "from the {{ deck }} deck"
other: other
another: "another {{ noun }}"
an_opponent: an opponent
other_than: "other than {{ thing }}"
non: "non-{{ word }}"
with: "with {{ what }}"
with_not: "without {{ what }}"
named: "named {{ name }}"
whose: "whose {{ name }} {{ does }}"
among: "among {{ nouns }}"
with_level: "with {{ name }} {{ level }}"
relative: "that {{ does }}"
relative_to_player: "who {{ does }}"
where: "where {{ condition }}"
with_highest: "with the highest {{ measure }}"
with_lowest: "with the lowest {{ measure }}"
among_copies: "of {{ first }}"
among_area: "in {{ first }}"
among_team_of: "in the same team as {{ first }}"
among_neighbours: "adjacent to {{ first }}"
among_portal_exits: "linked by a portal to {{ first }}"
among_reach: "within {{ second }} movement of {{ first }}"
among_path: "on the way from {{ first }} to {{ second }}"
within: "within {{ number | plural('space') if number != 1 else '1 space' }} of {{ space }}"

# Conditions
be: "be {{ what }}"
have: "have {{ what }}"
controls: "control {{ what }}"
have_done: "have {{ what }}"
have_done_not: "{{ 'have not' if what[-2:] in ['ed', 'en'] else 'do not have' }} {{ what }}"
"true": "true"
any: "{{ 'such ' ~ 1 | plural(noun[5:]) if noun[:5] == 'such ' else 1 | plural(noun) }}"
such: "such {{ noun }}"
have_flag: "have marked {{ status }}"
have_flag_not: "have not marked {{ status }}"
have_part: "have {{ part }} of {{ status }}"
during: "during the {{ effect }}"
judged_true: "you judge that “{{ words }}” holds"
judged_false: "you judge that “{{ words }}” does not hold"
happened: "{{ event }} this turn"
untrue: "it is not the case that {{ condition }}"
such_that: "is such that {{ condition }}"
always: always
never: never
# How many there are of something
count_none: "no {{ name }}"
count_at_least: "at least {{ amount }}"
count_at_most: "at most {{ amount }}"
count_more: "more than {{ amount }}"
count_less: "{{ 'fewer' if countable else 'less' }} than {{ amount }}"
count_exactly: "exactly {{ amount }}"
beside_more: "more {{ name }} than {{ other }}"
beside_less: "{{ 'fewer' if countable else 'less' }} {{ name }} than {{ other }}"
beside_at_least: "at least as {{ 'many' if countable else 'much' }} {{ name }} as {{ other }}"
beside_at_most: "no more {{ name }} than {{ other }}"
beside_exactly: "exactly as {{ 'many' if countable else 'much' }} {{ name }} as {{ other }}"
# How high a number stands
level_or_more: "{{ number }} or more"
level_or_less: "{{ number }} or less"
level_at_least: "at least {{ number }}"
level_at_most: "no greater than {{ number }}"
level_more: "greater than {{ number }}"
level_less: "less than {{ number }}"
level_equal: "equal to {{ number }}"
level_unequal: "other than {{ number }}"

# Changes
gain: "gain {{ what }}"
lose: "lose {{ what }}"
pay: "pay {{ what }}"
set: "set {{ place }} to {{ value }}"
raise: "increase {{ place }} by {{ amount }}"
lower: "reduce {{ place }} by {{ amount }}"
add: "add {{ what }} to {{ place }}"
remove: "remove {{ what }} from {{ place }}"
become: "become {{ what }}"
become_not: "be no longer {{ what }}"
mark_flag: "mark {{ status }}"
mark_flag_not: "unmark {{ status }}"
mark: "mark {{ parts }} of {{ status }}"
unmark: "unmark {{ parts }} of {{ status }}"
get: "get {{ what }}"
have_keyword: "have {{ what }}"
bonus: "+{{ amount }}"
penalty: "−{{ amount }}"
level: "{{ name }} {{ value }}"
until: "{{ change }} until the end of the {{ effect }}"
equal_to: "{{ words }} equal to {{ amount }}"
where_variable: "{{ words }}, where {{ meanings }}"
variable_is: "{{ variable }} is {{ amount }}"
or_instead: "{{ words }}, or {{ number }} instead if {{ condition }}"
for_each_counted: "{{ words }} for each {{ noun }}"

# Steps
argument: "{{ name }} {{ value }}"
let: "let {{ variable }} be {{ value }}"
if: "if {{ condition }}, {{ do }}"
otherwise: "otherwise, {{ do }}"
for_each: "for each {{ noun }}, {{ do }}"
repeat: "{{ do }} {{ 'twice' if times == 2 else times ~ ' times' }}"
repeat_several: "do this {{ 'twice' if times == 2 else times ~ ' times' }}: {{ do }}"
while: "as long as {{ condition }}, {{ do }}"
forever: "repeat this: {{ do }}"
phase: "{{ order }}, {{ do }}"
phase_until: "{{ do }}, until {{ condition }}"
everyone_chooses: "each {{ noun }} does this at once, choosing in secret: {{ do }}"
turns_clockwise: going clockwise
turns_counterclockwise: going counterclockwise
turns_snake: going round the table and back
turns_listed: in turn
turns_from: "{{ order }} from {{ first }}"
abort: "end the {{ effect }}"
return: stop here
cancel: prevent it
move: "put {{ things }} into {{ zone }}"
move_to_top: "put {{ things }} on top of {{ zone }}"
move_to_bottom: "put {{ things }} on the bottom of {{ zone }}"
move_into_play: "put {{ things }} into play"
move_to_space: "move {{ things }} to {{ space }}"
move_away: "return {{ things }} to the box"
shuffle: "shuffle {{ zone }}"
create: "create {{ card }}"
copy_of: "a copy of {{ card }}"
destroy: "remove {{ things }} from the game"
reveal: "reveal {{ things }}"
reveal_to: "show {{ things }} to {{ players }}"
look_at: "look at {{ things }}"
choose: "choose {{ what }}"
choose_at_random: "choose {{ what }} at random"
number_between: "a number from {{ span }}"
any_number: "any number of {{ nouns }}"
up_to: "up to {{ amount }}"
order: "put {{ things }} in any order"
share: "divide {{ amount }} among {{ nouns }}"
divided_among: "{{ words }} divided in any way among {{ nouns }}"
share_each: "for each of them, {{ do }}"
its_share: its share
choices: "choose one:"
choices_at_random: "choose one at random:"
option: "• {{ words }}"
option_with_cost: "{{ cost }}: {{ do }}"
do_nothing: do nothing
may: "may {{ do }}"
have_do: "have {{ subject }} {{ do }}"
bring_about: "choose this: {{ do }}"
agree: do
agree_not: "don't"
offer: "take {{ 1 | plural(menu ~ ' action') }}"
offer_again: "{{ do }} again and again{% if condition %}, while {{ condition }}{% endif %}"
run: "resolve {{ steps }}"
read: "read {{ paragraph }}"
encounter: "encounter {{ card }}"
end_victory: you win the game
end_defeat: you lose the game
end_neutral: the game ends
win: win the game

# A table with no grid
plane_point: "the point ({{ first }}, {{ second }})"
plane_point_from: "the point {{ third }} cm from {{ first }} at {{ second }} degrees"
plane_edge_from: "the table's edge at {{ second }} degrees from {{ first }}"
plane_middle: "the middle of {{ first }}"
plane_points_in: "the points in {{ first }}"
plane_points_around: "the points {{ second }} cm from {{ first }}"
plane_gap: "the distance in cm from {{ first }} to {{ second }}"
plane_direction: "the direction from {{ first }} to {{ second }}"
plane_near: "within {{ third }} cm of {{ second }}"
plane_nearest: "the {{ first }} nearest to {{ second }}"
plane_way: "the way from {{ first }} to {{ second }}"
plane_way_length: "the length in cm of the way from {{ first }} to {{ second }}"
plane_touching: "be touching {{ second }}"
plane_reaches: "can reach {{ second }} within {{ third }} cm"
plane_clear_between: "have a clear line to {{ second }}"
plane_in_arc: "have {{ second }} in a front arc of {{ third }} degrees"
plane_inside: "be in {{ second }}"
plane_has_room: "have room at {{ second }}"
plane_place: >-
  place {{ things }} at {{ at }}{% if area %}, within the {{ area }}{% endif %}
  {%- if facing %}, facing {{ facing }} degrees{% endif %}
plane_lift: "take {{ things }} off the table"
plane_travel: >-
  move {{ things }} up to {{ up_to }} cm toward {{ toward }}
  {%- if stop_at %}, stopping {{ stop_at }} cm short{% endif %}
plane_face: "turn {{ things }} {{ 'up to ' ~ up_to ~ ' degrees toward' if up_to else 'to face' }} {{ toward }}"
plane_face_direction: >-
  turn {{ things }} {{ 'up to ' ~ up_to ~ ' degrees toward' if up_to else 'to' }} a heading of
  {{ toward }} degrees

# Tiles
lay: "lay {{ tile }} in {{ zone }}{% if at %}, at {{ at }}{% endif %}"
lay_otherwise: "if it fits nowhere, {{ do }}"
claim: "claim {{ region }} with {{ figure }}"
fits: "can be laid in {{ zone }}"
region: region
among_regions: "running through {{ first }}"
play_lay: "Where does {{ tile }} go?"
play_placement: "column {{ column }}, row {{ row }}{% if degrees %}, turned {{ degrees }}°{% endif %}"
play_region: "the {{ terrain }} of {{ size }} {{ 'tile' if size == 1 else 'tiles' }}"
play_region_at: "{{ region }} ({{ side }} edge of column {{ column }}, row {{ row }})"
log_laid: "{{ tile }} is laid at {{ placement }}."
log_unfit: "{{ tile }} fits nowhere, and goes back in the box."
log_claimed: "{{ who }} claims {{ region }}."
side_north: north
side_northeast: northeast
side_east: east
side_southeast: southeast
side_south: south
side_southwest: southwest
side_west: west
side_northwest: northwest

# Abilities
when: "when {{ event }}, {{ do }}"
before: "before {{ event }}, {{ do }}"
instead_of: "if {{ event }}, instead {{ do }}"
would: "would {{ do }}"
when_turn: "at the end of {{ turn }}, {{ do }}"
before_turn: "at the start of {{ turn }}, {{ do }}"
only_from: "use this only from {{ zones }}"
works_from: "this works only from {{ zones }}"
action: "**{{ menu }}:** {{ do }}"
action_with_cost: "**{{ cost }}:** {{ do }}"
only_if: "use this only if {{ condition }}"
limit: "do this only {{ ['once', 'twice'][times - 1] if times < 3 else times ~ ' times' }} each turn"
standing_if: "while {{ condition }}, {{ do }}"
won: "**Won:** {{ do }}"
lost: "**Lost:** {{ do }}"
escaped: "**Escaped:** {{ do }}"

# The printed journal
book_subtitle: Journal
book_contents: Contents
book_begin: Where to begin
book_how: How to read this book
book_how_to_read: >-
  Do not read it from front to back. Read only the numbered paragraph that you are sent to, do
  what it says, and turn to the next one that it names.
book_how_to_find: >-
  A number on its own is in the section that you are reading. The head of each page names its
  section and its paragraphs.
book_how_to_mark: Keep the status sheet and a pencil at hand.
page_how_to_mark: >-
  Open the statuses from the foot of the screen. Your marks last until you close this page.
# A pack may give these words, for a section of its own before the contents.
book_notes_title: Notes
book_notes: ""
book_mixed: The Story
book_continued: "{{ title }}, continued"
book_namesake: "{{ title }} ({{ number }})"
# Four marks, with spaces between, to print in place of straight quotes. None leaves them as typed.
book_quotes: “ ” ‘ ’
book_name: "*{{ name }}*"
book_span: "{{ first }}–{{ last }}"
book_place: "{{ section }}, {{ number }}"
book_start: "Begin at {{ place }}."
book_turn: "turn to {{ place }}"
book_read: "read {{ place }}"
book_unwritten: "? ({{ name }} is not written yet)"
book_no_way: "The way on is not written yet."
book_shown: "(your *{{ name }}*)"
book_text_if: "If {{ condition }}:"
book_text_else: "Otherwise:"
book_only_if: "Only if {{ condition }}."
book_puzzle: If you have worked out where to turn, turn there now.
book_if: "If {{ condition }}"
book_else_if: "Otherwise, if {{ condition }}"
book_else: Otherwise
book_roll: >-
  Roll {{ dice | plural('die', 'dice') if sides == 6 else ('a ' if dice == 1 else dice) ~ 'd' ~ sides }}:
book_roll_plus: >-
  Roll {{ dice | plural('die', 'dice') if sides == 6 else ('a ' if dice == 1 else dice) ~ 'd' ~ sides }}
  and add {{ bonus }}:
book_meet: "Face the encounter **{{ card }}**{{ ' (' ~ numbers ~ ')' if numbers }}."
book_meet_deck: "Draw an encounter from the **{{ deck }}** deck, and face it."
book_won: If you win
book_lost: If you lose
book_escaped: If you escape
book_visit: Keep your place here, and
book_after_visit: When you come back
book_when: "The first time that {{ condition }}, read {{ place }} before you go on."
book_next: "Go on to {{ title }}"
book_return: go back to where you left off
book_close: close the book and play on
book_victory: Victory
book_defeat: Defeat
book_neutral: The End

# The log of a game
log_gain: >-
  {{ who ~ ' gains ' ~ amount ~ ' ' ~ what if who else what ~ ' rises by ' ~ amount }}, to {{ now }}.
log_loss: >-
  {{ who ~ ' loses ' ~ amount ~ ' ' ~ what if who else what ~ ' falls by ' ~ amount }}, to {{ now }}.
log_number: "{{ name }}: {{ 'gain' if rises else 'lose' }} {{ amount }}, now {{ now }}."
log_flag: "{{ 'Noted' if now else 'Crossed out' }}: {{ name }}."
log_parts: "{{ name }}: {{ changes }}."
log_marked: "{{ 'part' if count == 1 else 'parts' }} {{ numbers }} marked"
log_cleared: "{{ 'part' if count == 1 else 'parts' }} {{ numbers }} cleared"
log_value: "{{ name }}: now {{ now }}."

# What a game asks where the pack gives no `ask` or `text`
play_player: "Player {{ seat }}"
play_what: What do you do?
play_will_you: Will you?
play_choose: Choose.
play_choose_one: Choose one.
play_choose_named: "Choose {{ what }}."
play_next: Which comes next?
play_share: "How much of {{ left }} for {{ receiver }}?"
play_point: "Across {{ across }} cm, down {{ down }} cm"
play_holds: "Does this hold? {{ question }}"
play_die: What does the die show?
play_dice: What do the dice come to?
play_rolled: "You roll {{ number }}."
play_rolled_plus: "You roll {{ number }} {{ bonus }}, making {{ total }}."
play_card: Which card is drawn?
play_outcome: "How does the encounter{{ ' with ' ~ card if card }} end?"
play_won: Won
play_lost: Lost
play_escaped: Escaped
play_yes: "Yes"
play_no: "No"
play_none: None
play_no_answer: You hold nothing to play just now. You are asked so that nobody can tell.
play_done: Done

# The table's pages
table_undo: Undo
table_auto: Auto
table_save: Save
table_rules: Rules
table_seats: Seats
table_new: New…
table_note: Note
table_leave_note: Leave a note
table_note_tip: Leave a note for the author.
table_auto_tip: Let a bot make this choice.
table_new_tip: Start a new game, or load a save
table_key: "Key: {{ key }}"
table_reseat: Change seats
table_log: Log
table_seed: Seed
table_again: Play again
table_pass_to: "Pass to {{ who }}."
table_stays_hidden: What they hold stays hidden until they take the screen.
table_i_am: "I am {{ who }}"
table_choosing: "{{ who }} is choosing…"
table_next_move: Next move
table_pause: Pause
table_chance: Chance
table_so_far: So far
table_more_one: more option
table_more_many: more options
table_pick: Choose
table_fit: Fit
table_turn: Turn it
table_turn_how: Pick a lit cell to lay it, or a dotted one to turn it to fit there.
table_on_offer: On offer
table_unseen: Unseen
table_stops: The story stops here.
table_new_game: A new game
table_scenario: Scenario
table_players: Players
table_seat: "Seat {{ seat }}"
table_person: A person
table_bot: "The {{ bot }} bot"
table_open: Do not hide the screen between people
table_repeat: Repeat a deal
table_new_deal: a new deal
table_not_whole: A seed must be a whole number.
table_start: Start
table_load: Load a save…
table_back: Back to the game in progress
table_note_title: A note for the author
table_note_about: About
table_note_text: Your note
table_note_keep: Keep the note
table_close: Close
table_note_kept: Your note is kept.
table_note_file: To send it, press Note and download the file.
table_skip: Skip to the page
table_table: The table
table_tools: The game
table_state: State
table_zoom_in: Zoom in
table_zoom_out: Zoom out
table_zoom_keys: Arrow keys move it; + and - zoom
table_in_part: "{{ name }}, in part"
table_height: "height {{ number }}"
table_ruled: "{{ across }} by {{ down }} cm, ruled every {{ number }}"
table_seat_bot: "{{ bot }} bot"
table_bot_random: random
table_bot_greedy: greedy
table_bot_search: search
table_bot_story: story
table_scripted: "The rules play {{ who }}."
table_partners: "with {{ who }}"
table_wins: "{{ who }} wins"
table_win: "{{ who }} win"
table_won: "{{ deed }}."
table_won_as_team: "{{ deed }} as a team."
table_won_for: "{{ deed }} for {{ team }}."
table_teams_share: The teams share the win.
table_victory: Victory.
table_defeat: Defeat.
table_neutral: The end.
table_unchanged: This game goes on as it was.
table_misfit: >-
  The game that was in progress cannot go on in this edition. It is kept until you start another.
table_fault: The game's rules have a fault here, so nothing was changed. Please tell its author.
table_bad_save: >-
  That file cannot be loaded. It is damaged, or is not a save of this game, or does not fit this
  edition.
table_adapted: >-
  This game was saved in another edition, and goes on as nearly as it can. Play may have gone back a
  little, or a card may have left the game.
table_details: Details, for the author
table_watching: Watching
table_no_host: >-
  The host cannot be reached. No choice is lost, and this page will carry on when it is back.
table_no_game: There is no game at this link. Ask the host for yours.
table_too_fast: That is too much at once. Wait a moment.
table_host_fault: The game could not go on from here. The host's page says why.
table_note_moment: This moment
table_note_verses: Verses
table_note_cards: Cards
table_note_lost: The note could not be kept. Try again.
table_note_length: "A note takes from 1 to {{ number }} characters."
table_note_limit: "A seat can leave at most {{ number }} notes in a game."
table_note_hosted: >-
  The host keeps your notes, with the choices made and the time taken. Other players are not shown
  them.
table_send: Send your plays to the author
table_download: Download the file
table_file_holds: >-
  One file holds your {{ count }} {{ 'play' if count == 1 else 'plays' }} and {{ number }} {{
  'note' if number == 1 else 'notes' }}: the choices made, what was read, how long it took, and
  the game as it stood at each note and at the end. It has no name, no date and nothing about this
  device. Nothing is sent unless you send it.

# A web build
site_language: Language
site_loading: Loading…
site_stalled: >-
  If nothing happens: this game plays only from a web site, and not from a folder. It needs a
  recent browser, with JavaScript.
site_fetching: Fetching the game…
site_starting: Setting the table…
site_opening: Reading the rules…
site_unreached: Part of the game could not be fetched. Check your connection.
site_damaged: Part of the game arrived damaged, so it was not run.
site_old_browser: This browser could not run the game. Try a newer one.
site_retry: Try again
site_offline: Works offline
site_play: Play
site_broken: Something went wrong.
site_reload: Load the page again, to go on from your last choice
site_unsaved: This browser will not let the game save itself.
site_save_first: Press Save before you leave.
site_edition: This is a new edition of the game.
site_earlier: Download your game as it was

# Its companion
companion_title: Companion
companion_how: >-
  For a group with the box. This reads the book and keeps your statuses. All else stays on your
  table.
companion_place: Where
companion_number: Number
companion_start: the start
companion_read: Read
companion_elsewhere: Turn to a number
companion_close: Close the book
companion_which: Give the number of a verse.
companion_no_verse: There is no verse with that number there.
companion_shut: Your statuses do not lead there now. Check the number, or correct your statuses.
companion_holds: "Is it true that {{ condition }}?"
companion_can_pay: "For a choice here, could you do this? {{ cost }}."
companion_total: What is the total?
companion_marks: If that has changed any of these, mark it here.
companion_after_encounter: If the encounter has changed any of these, mark it here.
companion_ruled: "When a card or a rule changes one of these, mark it under Statuses:"
companion_ruled_here: Cards or rules may change this too. Mark it here when they do.
companion_on_paper: "Keep these on paper:"
companion_was_read: Already read
companion_keep: Keep these marks
companion_back: Back
companion_cannot_be: "{{ name }} cannot be that."
companion_new: Clear the statuses, and begin again
companion_not_a_save: That file is not a save of this companion, so nothing was changed.
companion_adapted: >-
  This is a new edition of the book. Check your statuses, and do not do twice what you have done
  already.
companion_misfit: >-
  Your place and your statuses do not fit this edition of the book. They are kept until you begin
  again.
companion_fault: The book has a fault here, so nothing was changed.

# Printed maps
map_square: "Each square is {{ size }} mm across."
map_hex: "Each hex is {{ size }} mm from side to side."
map_places: "Each place has room for a card of {{ width }} by {{ height }} mm."
map_table: >-
  {{ width }} by {{ height }} cm, ruled every {{ step }} cm. Positions are centimetres across and
  down from the top left corner.
map_scale: "This plan is at a scale of 1 to {{ times }}."
map_joining: >-
  To join the sheets, cut off the top and left margins of each along its corner marks. In the order
  of their numbers, lay each cut edge on the dashed line of the sheet before, and glue the
  {{ overlap }} mm that overlap.
map_ruler: This rule is 50 mm long if you have printed at actual size.
map_sheet: "{{ map }}, sheet {{ number }} of {{ count }}"
map_blocks: "{{ name }}: cannot be entered"
map_costs: "{{ name }}: costs {{ cost }} to enter"
map_height: Height, and the edge of higher ground
map_wall: Wall
map_area: Named area
map_start: Start
map_road: A way between places
map_later: "later {{ places }}"
map_point: "({{ x }},\u00a0{{ y }})"
map_circle: "{{ name }}: radius {{ radius }} at {{ at }}"
map_polygon: "{{ name }}: corners at {{ corners }}"
map_portal: "{{ name }}: joins {{ ends }}"
map_one_way: "{{ name }}: one way, from {{ start }} to {{ end }}"
map_open_if: "{{ portal }}, if {{ condition }}"
map_elsewhere: "{{ end }} ({{ map }})"

# The rulebook, scenario sheets, mats and boxes.
rulebook_subtitle: "Rulebook"
rulebook_see: "(page\u00a0{{ page }})"
imprint_by: "By {{ authors }}"
imprint_version: "Version {{ version }}"
imprint_credits: "Credits"
imprint_licence: "Licence: {{ licence }}"
scenario_players: "{{ players }} {{ 'player' if number == 1 else 'players' }}"
scenario_scripted: "Scripted: {{ seats }}"
scenario_team: "Partners: seats {{ seats }}"
scenario_named_team: "{{ name }}: seats {{ seats }}"
scenario_set_up: "Set-up"
scenario_goal: "Goal"
scenario_rules: "Special rules"
scenario_next: "If you win, go on to {{ title }}."
mat_size: "It is {{ width }} by {{ height }} mm."
mat_back: "{{ name }}, back"
box_title: "Tuck box"
box_glue: "glue"
box_holds: "{{ number }} {{ 'card' if number == 1 else 'cards' }}"
box_size: >-
  For {{ number }} {{ 'card' if number == 1 else 'cards' }} of {{ card }} mm. Inside, it is {{
  inside }} mm.
box_how: >-
  Print on card. Cut along the solid line. Score each dashed line, and fold it with the print
  outside. Glue the white flap inside the far edge. At each end, fold in the two small flaps and
  tuck in the large one.

# Errata and supplements
edition_cards: "Cards"
edition_paragraph: "paragraph {{ number }}{{ ' of ' ~ section if section }}"
edition_take_out: "Take out {{ number }} old {{ 'copy' if number == 1 else 'copies' }}."
edition_put_in: "Put in {{ number }} new {{ 'copy' if number == 1 else 'copies' }}."
errata_title: "Errata"
errata_since: >-
  This is what has changed since {{ 'version ' ~ version if version else 'the printing “' ~ record ~
  '”' }}.
errata_version: >-
  A card, a cover or a box that would differ only in its version is not among these. Keep these
  notes with the game, to show that it is up to date.
errata_marks: "Old words are struck out, and new ones are marked."
errata_no_words: >-
  The record of that printing does not hold its words, so the old words cannot be shown here.
errata_follow: >-
  What you need to print follows these notes, in the same order. Print it at 100% (actual size).
errata_both_sides: >-
  Print the cards on both sides, flipping on the {{ 'long' if edge == 'long' else 'short' }} edge.
errata_one_side: Print what follows the cards on one side only.
errata_maps: "Maps"
errata_scenarios: "Scenario sheets"
errata_old: "Was"
errata_new: "Now"
errata_unrecorded: "*Not recorded*"
errata_same_words: "It looks different, but its words are the same."
errata_added: "This is new."
errata_removed: "This is no longer used."
errata_swap: "Swap {{ 'page' if number == 1 else 'pages' }} {{ pages }}."
errata_add: "Add {{ 'page' if number == 1 else 'pages' }} {{ pages }}."
errata_remove: "Take out {{ 'page' if number == 1 else 'pages' }} {{ pages }}."
supplement_title: "Supplement"
supplement_for: "You need *{{ title }}* to play this."
supplement_how: >-
  Before you play, put a pencil mark in its journal beside each paragraph that has a note here, and
  read the note when you come to it. A paragraph that is not in the journal is in these pages.
supplement_cards: >-
  It comes with {{ number }} {{ 'card' if number == 1 else 'cards' }}, to put in the box.
supplement_deck: "Deck: {{ deck }}"
supplement_deck_add: "Add {{ cards }}."
supplement_deck_remove: "Take out {{ cards }}."
supplement_rules: "Rules"
supplement_rule_new: "**New:** {{ new }}"
supplement_rule_changed: >-
  {{ '**In place of the old rule:** ' ~ new if new else 'This no longer applies.' }}
supplement_term_changed: "**Now:** {{ new }}. In the game alone: {{ old }}."
supplement_values: Starting values
supplement_value_of: "{{ name }} ({{ kind }})"
supplement_start: "**Starts at:** {{ new }}."
supplement_least: "**At least:** {{ new }}."
supplement_most: "**At most:** {{ new }}."
supplement_was: "In the game alone: {{ old }}."
supplement_no_limit: no limit
supplement_hooks: "Notes for the journal"
supplement_at: "At {{ place }}"
supplement_renumber: "Its number is now {{ number }}."
supplement_add_text: "After its text, read this:"
supplement_replace_text: "In place of its text, read this:"
supplement_add_steps: "After its text, do this:"
supplement_replace_steps: "In place of what it tells you to do, do this:"
supplement_add_choices: "Add {{ 'this choice' if number == 1 else 'these choices' }}:"
supplement_replace_ways: "In place of its ways on, use this:"
supplement_nothing: "Nothing."

# The status sheet
sheet_title: Statuses
sheet_how: >-
  Use a pencil, and mark a box only when you are told to. Play begins with the shaded boxes marked.
sheet_marks: Marks
sheet_counters: Counters
sheet_starts: "starts at {{ value }}"
sheet_least: "at least {{ value }}"
sheet_most: "at most {{ value }}"
sheet_when: "The first time that {{ condition }}, read {{ place }}."
