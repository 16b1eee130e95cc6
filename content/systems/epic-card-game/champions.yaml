# How champions come into play, change there, and leave.
state:
  breaking_champions:
    description: Those that are breaking together. They stay in play until the last has broken.
    type: list of champion

terms:
  is_in_play(card):
    description: Whether a card is in play, on either side.
    is: card in card.owner.in_play
  has_deployed(champion):
    description: Whether a champion may attack and expend itself yet.
    is: not champion.deploying or blitz in champion.keywords
  home_of(card):
    description: The player to whose deck, hand and discard pile a card goes.
    is: card.taken_from if card.taken_from else card.owner

effects:
  enter_play(champion):
    description: Puts a champion into play on your side, from anywhere.
    do:
      - move: champion to you.in_play
      - set: {champion.deploying: true}

  leave_play(champion, to is zone):
    description: Takes a champion out of play to a zone. A token is destroyed instead.
    do:
      - together:
          - stand_down: champion
          - set:
              champion.position: prepared
              champion.deploying: false
              champion.wounds: 0
              champion.taken_from: none
          - if champion is token:
              - destroy: champion
            else:
              - move: champion
                to: to

  stand_down(champion):
    description: Takes a champion out of any battle, as it leaves its player's side.
    do:
      - lose: {attackers: champion, blockers: champion}

  summon(token, count = 1):
    description: Puts new tokens into play.
    needs: count > 0
    says: "summon {{ count | plural(token ~ ' token') }}"
    log: "{{ you }} summons {{ count | plural(token ~ ' token') }}."
    do:
      - repeat count:
          - create: token
            as: summoned
          - enter_play: summoned

  break(champion):
    description: Sends a champion from play to its owner's discard pile.
    needs: >-
      is_in_play(champion) and unbreakable not in champion.keywords
      and champion not in breaking_champions
    says: "break {{ champion }}"
    log: "{{ champion.owner }}'s {{ champion }} breaks."
    do:
      - gain: {breaking_champions: champion}

  return_to_hand(champion):
    description: Sends a champion from play to its owner's hand.
    needs: is_in_play(champion)
    says: "return {{ champion }} to its owner's hand"
    log: "{{ champion.owner }}'s {{ champion }} is sent back."
    do:
      - leave_play: {champion: champion, to: home_of(champion).hand}

  take_control(champion):
    description: Brings an enemy champion over to your side, where it deploys again.
    needs: champion in opponent.in_play
    says: "take control of {{ champion }}"
    log: "{{ you }} takes control of {{ champion }}."
    do:
      - together:
          - stand_down: champion
          - set: {champion.taken_from: home_of(champion)}
          - move: champion to you.in_play
          - set: {champion.deploying: true}

  expend(champion):
    description: Turns a champion sideways. One that is deploying cannot expend itself.
    needs: >-
      is_in_play(champion) and champion.position != expended
      and (champion != this or has_deployed(champion))
    says: "expend {{ champion }}"
    log: "{{ you }} expends {{ champion }}."
    do:
      - set: {champion.position: expended}

  prepare(champion):
    description: Stands a champion upright, so that it can attack, block or expend.
    needs: is_in_play(champion) and champion.position != prepared
    says: "prepare {{ champion }}"
    log: "{{ you }} prepares {{ champion }}."
    do:
      - set: {champion.position: prepared}

  boost(champion, offense = 0, defense = 0):
    description: Adds to a champion's offense and defense for the rest of the turn.
    needs: is_in_play(champion)
    says: "give {{ champion }} {{ offense | signed }}/{{ defense | signed }} this turn"
    log: "{{ champion }} gets {{ offense | signed }}/{{ defense | signed }} this turn."
    do:
      - modify: champion
        gain: {it.offense: offense, it.defense: defense}
        until: turn

  grant(keywords is champion.keywords, to is champion):
    description: Gives a champion keywords for the rest of the turn.
    needs: is_in_play(to)
    says: "give {{ to }} {{ keywords }} this turn"
    log: "{{ to }} has {{ keywords | listed }} this turn."
    do:
      - modify: to
        gain: {it.keywords: keywords}
        until: turn

rules:
  broken_champions_leave:
    description: Champions that break together still shield each other, and see each other break.
    when: break
    do:
      - together:
          - for each broken in breaking_champions where is_in_play(it):
              - leave_play: {champion: broken, to: home_of(broken).discard}
          - set: {breaking_champions: []}
