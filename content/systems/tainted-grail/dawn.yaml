effects:
  #: Menhirs burn down, the map shrinks, an event is drawn, and guardians move.
  dawn:
    - set: {party: everyone, players.passed: false, unrested: true}
    - set (every(item) where any(carried_by)).carried_by to []
    - move (todays_events where countdown == 0) to none
    - put_out_menhir(revealed where lit and dial == 0)
    - spread_the_wyrdness
    - turn_dials
    - pass_time
    - set party to everyone
    - reveal_event by leader
    - move_guardians
    - phase equip for everyone
    - take_stock

  spread_the_wyrdness:
    - if any(revealed, lit):
        - let lost: revealed where not in_range(it)
        - move lost to none
        - lose_location lost
      else:
        - say: No menhir is lit. The Wyrdness is everywhere.
        - suffer_the_wyrdness everyone

  lose_location(place is location):
    log: "{{ place }} is lost to the Wyrdness."
    do:
      - for each guardian in guardians where location == place:
          - set guardian.location to nearest_to(place)
          - say: "{{ guardian }} comes out of it at {{ guardian.location }}."
      - for each stray in those_at(place):
          - suffer_the_wyrdness stray
          - set stray.location to nearest_to(place)
          - say: "{{ stray }} stumbles out at {{ stray.location }}."

  suffer_the_wyrdness(who is player):
    - who.health loses wyrd_harm
    - who.terror gains wyrd_harm

  turn_dials:
    - for each place in revealed where lit:
        - place.dial loses 1
        - say: "The menhir at {{ place }} is guttering. This is its last day."
          if: place.dial == 0

  pass_time:
    - (every(usable) where time_tokens > 0).time_tokens loses 1
    - for each quest in quests where dial > 0:
        - quest.dial loses 1
        - if quest.dial == 0: run_out_of_time quest
    - count_days
    - move (todays_events where countdown == 0) to none
