# How champions come into play, change there, and leave.
state:
  #: Those that are breaking together. They stay in play until the last has broken.
  breaking_champions: list of champion

terms:
  #: Whether a card is in play, on either side.
  is_in_play(card): card in card.owner.in_play
  #: Whether a champion may attack and expend itself yet.
  has_deployed(champion): not champion.deploying or blitz in champion.keywords
  #: The player to whose deck, hand and discard pile a card goes.
  home_of(card): card.taken_from if card.taken_from else card.owner

effects:
  #: Puts a champion into play on your side, from anywhere.
  enter_play(champion):
    - move champion to you.in_play
    - set champion.deploying to true

  #: Takes a champion out of play to a zone. A token is destroyed instead.
  leave_play(champion, to is zone):
    - together:
        - stand_down champion
        - set champion.position to prepared
        - set champion.deploying to false
        - set champion.wounds to 0
        - set champion.taken_from to none
        - if champion is token: destroy champion
          else:
            - {move: champion, to: to}

  #: Takes a champion out of any battle, as it leaves its player's side.
  stand_down(champion):
    - lose: {attackers: champion, blockers: champion}

  #: Puts new tokens into play.
  summon(token, count = 1):
    needs: count > 0
    says: "summon {{ count | plural(token ~ ' token') }}"
    log: "{{ you }} summons {{ count | plural(token ~ ' token') }}."
    do:
      - repeat count:
          - create token as summoned
          - enter_play summoned

  #: Sends a champion from play to its owner's discard pile.
  break(champion):
    needs: >-
      is_in_play(champion) and unbreakable not in champion.keywords
      and champion not in breaking_champions
    says: "break {{ champion }}"
    log: "{{ champion.owner }}'s {{ champion }} breaks."
    do: breaking_champions gains champion

  #: Sends a champion from play to its owner's hand.
  return_to_hand(champion):
    needs: is_in_play(champion)
    says: "return {{ champion }} to its owner's hand"
    log: "{{ champion.owner }}'s {{ champion }} is sent back."
    do: leave_play(champion, to = home_of(champion).hand)

  #: Brings an enemy champion over to your side, where it deploys again.
  take_control(champion):
    needs: champion in opponent.in_play
    says: "take control of {{ champion }}"
    log: "{{ you }} takes control of {{ champion }}."
    do:
      - together:
          - stand_down champion
          - set champion.taken_from to home_of(champion)
          - move champion to you.in_play
          - set champion.deploying to true

  #: Turns a champion sideways. One that is deploying cannot expend itself.
  expend(champion):
    needs: >-
      is_in_play(champion) and champion.position != expended
      and (champion != this or has_deployed(champion))
    says: "expend {{ champion }}"
    log: "{{ you }} expends {{ champion }}."
    do: set champion.position to expended

  #: Stands a champion upright, so that it can attack, block or expend.
  prepare(champion):
    needs: is_in_play(champion) and champion.position != prepared
    says: "prepare {{ champion }}"
    log: "{{ you }} prepares {{ champion }}."
    do: set champion.position to prepared

  #: Adds to a champion's offense and defense for the rest of the turn.
  boost(champion, offense = 0, defense = 0):
    needs: is_in_play(champion)
    says: "give {{ champion }} {{ offense | signed }}/{{ defense | signed }} this turn"
    log: "{{ champion }} gets {{ offense | signed }}/{{ defense | signed }} this turn."
    do:
      - modify: champion
        gain: {it.offense: offense, it.defense: defense}
        until: turn

  #: Gives a champion keywords for the rest of the turn.
  grant(keywords is champion.keywords, to is champion):
    needs: is_in_play(to)
    says: "give {{ to }} {{ keywords }} this turn"
    log: "{{ to }} has {{ keywords | listed }} this turn."
    do:
      - modify: to
        gain: {it.keywords: keywords}
        until: turn

rules:
  #: Champions that break together still shield each other, and see each other break.
  broken_champions_leave:
    when: break
    do:
      - together:
          - for each broken in breaking_champions where is_in_play(it):
              - leave_play(broken, to = home_of(broken).discard)
          - set breaking_champions to []
