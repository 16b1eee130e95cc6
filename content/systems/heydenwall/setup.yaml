state:
  longest_reach: {type: number}
  ready_in_a_row: {type: number}

terms:
  people:
    is: players where not scripted
  leaders:
    description: Everyone who gives orders.
    is: players where army
  staff_of:
    description: Seats alternate between the sides. An odd one out is on neither.
    takes: {side: army}
    is: first(people, count(people) / 2 * 2) where seat % 2 == position(armies, side) % 2

effects:
  muster:
    description: Lines bands up side by side, in the middle of a start area.
    takes:
      bands: {type: list, of: band}
      area: text
      facing: compass_point
    do:
      - for_each: called
        in: bands
        do:
          - set:
              called.ground: area
              called.heading: bearing(facing)
          - move: called.army
            to: armies
            if: called.army not in armies
          - for_each: figure
            in: every(figure) where band == called
            do:
              - set: {figure.army: called.army}
              - move: figure
                to: called.army.ranks
      - line_up:
          file: figures where band in bands
          centre: middle(area)
      - set:
          longest_reach: max(figures.reach)

  line_up:
    description: Places figures side by side around a point, within their start area.
    takes:
      file: {type: list, of: figure}
      centre: point
    do:
      - place: file
        at: none
      - for_each: figure
        in: file
        do:
          - let:
              along: (2 * position(file, figure) - count(file) - 1) * figure_spacing / 2
          - place: figure
            at: point_from(centre, figure.band.heading + 90, along)
            in: figure.band.ground
            facing: figure.band.heading

  set_up:
    description: Seats the players, and has them deploy and state their strategies.
    do:
      - if: count(armies) != 2
        then:
          - say: There is no battle. A scenario must muster the bands of exactly two armies.
          - end: neutral
      - nominate_general: armies where count(staff_of(it)) >= 3
      - take_seats
      - deploy
      - state_strategies

  nominate_general:
    takes: {side: army}
    do:
      - let: {nominee: last(staff_of(side))}
      - may:
          - say: "{{ side }} make {{ nominee }} their general."
        by: first(staff_of(side))
        ask: "Make {{ nominee }} the general of {{ side }}? If not, each of you commands a share."
        else:
          - set: {side.has_general: false}

  take_seats:
    description: Seats alternate between the sides. An odd one out is the game master.
    do:
      - move: every(order) where it == first(copies(it))
        to: order_book
      - set:
          master: last(people) if count(people) % 2 == 1 else last(players)
          master.role: game_master
      - for_each: side
        in: armies
        do:
          - set:
              side.enemy: first(armies - side)
          - share_command: {side: side, staff: staff_of(side)}

  share_command:
    description: A general is the last seat. The rest share the bands or, if too few, the figures.
    takes:
      side: army
      staff: {type: list, of: player}
    do:
      - set:
          staff.army: side
          staff.role: commander
          side.leader: first(staff)
      - set:
          side.leader: last(staff)
          side.leader.role: general
        if: count(staff) >= 3 and side.has_general
      - say: "{{ side }} are led by {{ staff | listed }}."
      - let:
          commanders: staff where role == commander
          groups: unique(side.ranks.band)
      - for_each: figure
        in: side.ranks
        do:
          - let:
              number: >-
                position(groups, figure.band) if count(groups) >= count(commanders)
                else position(side.ranks, figure)
              commander: commanders[(number - 1) % count(commanders) + 1]
          - set: {figure.owner: commander, figure.band.owner: commander}
      - set: {side.owner: side.leader}

  deploy:
    description: Goes round the table until everyone in a row is ready.
    do:
      - set: {ready_in_a_row: 0}
      - phase: offer_to_rearrange
        turns: leaders
        until: ready_in_a_row == count(leaders)

  offer_to_rearrange:
    do:
      - offer: deployment
        ask: Rearrange your figures?
        pass: Ready
        as: moved
      - set: {ready_in_a_row: 0 if moved else ready_in_a_row + 1}

  state_strategies:
    do:
      - for_each: side
        in: armies
        do:
          - choose: plan
            from: order_book where is_strategy
            by: side.leader
            ask: What do your figures do when they have no order?
          - set: {side.strategy: plan}
          - say: "{{ side }} will {{ plan | lower }}."

rules:
  rearrange:
    action: deployment
    if: any(your_figures)
    text: Move a band or a figure
    do:
      - pick_figures:
        as: file
      - let:
          spots: points_in(first(file).band.ground, deployment_spacing)
      - choose: centre
        from: spots if any(spots) else first(file).point
        ask: Where to?
      - line_up: {file: file, centre: centre}
