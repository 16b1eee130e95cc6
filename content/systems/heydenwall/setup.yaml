state:
  longest_reach: number
  ready_in_a_row: number

terms:
  people: players where not scripted
  #: Everyone who gives orders.
  leaders: players where army
  #: Seats alternate between the sides. An odd one out is on neither.
  staff_of(side is army):
    first(people, count(people) / 2 * 2) where seat % 2 == position(armies, side) % 2

effects:
  #: Lines bands up side by side, in the middle of a start area.
  muster(bands is list of band, area is text, facing is compass_point):
    says: >-
      line up {{ bands }} side by side in the {{ area | replace('_', ' ') }}, facing {{ facing }}.
    do:
      - for each called in bands:
          - set called.ground to area
          - set called.heading to bearing(facing)
          - if called.army not in armies: move called.army to armies
          - for each figure in every(figure) where band == called:
              - set figure.army to called.army
              - move figure to called.army.ranks
      - line_up(figures where band in bands, middle(area))
      - set longest_reach to max(figures.reach)

  #: Places figures side by side around a point, within their start area.
  line_up(file is list of figure, centre is point):
    says: "move {{ file }} into a line centred on {{ centre }}."
    do:
      - place file at none
      - for each figure in file:
          - let along: (2 * position(file, figure) - count(file) - 1) * figure_spacing / 2
          - place: figure at point_from(centre, figure.band.heading + 90, along)
            in: figure.band.ground
            facing: figure.band.heading

  #: Seats the players, and has them deploy and state their strategies.
  set_up:
    - if count(armies) != 2:
        - say: There is no battle. A scenario must muster the bands of exactly two armies.
        - end neutral
    - nominate_general(armies where count(staff_of(it)) >= 3)
    - take_seats
    - deploy
    - state_strategies

  nominate_general(side is army):
    - let nominee: last(staff_of(side))
    - may:
        - say: "{{ side }} make {{ nominee }} their general."
      by: first(staff_of(side))
      ask: "Make {{ nominee }} the general of {{ side }}? If not, each of you commands a share."
      else: set side.has_general to false

  #: Seats alternate between the sides. An odd one out is the game master.
  take_seats:
    - move (every(order) where it == first(copies(it))) to order_book
    - set master to last(people) if count(people) % 2 == 1 else last(players)
    - set master.role to game_master
    - for each side in armies:
        - set side.enemy to first(armies - side)
        - share_command(side, staff_of(side))

  #: A general is the last seat. The rest share the bands or, if too few, the figures.
  share_command(side is army, staff is list of player):
    - set staff.army to side
    - set staff.role to commander
    - set side.leader to first(staff)
    - if count(staff) >= 3 and side.has_general:
        - set side.leader to last(staff)
        - set side.leader.role to general
    - say: "{{ side }} are led by {{ staff | listed }}."
    - let commanders: staff where role == commander
    - let groups: unique(side.ranks.band)
    - for each figure in side.ranks:
        - let number: >-
            position(groups, figure.band) if count(groups) >= count(commanders)
            else position(side.ranks, figure)
        - let commander: commanders[(number - 1) % count(commanders) + 1]
        - set: {figure.owner: commander, figure.band.owner: commander}
    - set side.owner to side.leader

  #: Goes round the table until everyone in a row is ready.
  deploy:
    - set ready_in_a_row to 0
    - phase: offer_to_rearrange for leaders
      until: ready_in_a_row == count(leaders)

  offer_to_rearrange:
    - offer: deployment
      ask: Rearrange your figures?
      pass: Ready
      as: moved
    - set ready_in_a_row to 0 if moved else ready_in_a_row + 1

  state_strategies:
    - for each side in armies:
        - choose: plan from order_book where is_strategy by side.leader
          ask: What do your figures do when they have no order?
        - set side.strategy to plan
        - say: "{{ side }} will {{ plan | lower }}."

rules:
  rearrange:
    action: deployment
    if: any(your_figures)
    text: Move a band or a figure
    do:
      - pick_figures as file
      - let spots: points_in(first(file).band.ground, deployment_spacing)
      - choose: centre from spots if any(spots) else first(file).point
        ask: "Choose a spot on the table for {{ file | listed }}."
      - line_up(file, centre)
