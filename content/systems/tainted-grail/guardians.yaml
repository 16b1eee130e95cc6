terms:
  roaming(guardian):
    is: guardian in guardians
    says: "{{ guardian }} is on the map"

effects:
  #: It attacks those whom it finds at dawn, and those who travel to it.
  place_guardian(guardian, at is location):
    says: "place {{ guardian }} on {{ at }}"
    log: "{{ guardian }} appears at {{ at.current }}."
    do:
      - lay_out at.current
      - move guardian to guardians
      - set guardian.location to at.current
      - put_dial(guardian, guardian.days)

  remove_guardian(guardian):
    needs: roaming(guardian)
    says: "remove {{ guardian }} from the map"
    log: "{{ guardian }} is gone from the map."
    do:
      - set guardian.countdown to 0
      - move guardian to none

  move_guardians:
    needs: any(guardians)
    do:
      - roam guardians
      - for each place in unique(guardians.location) where any(those_at(it)):
          - set party to those_at(place)
          - face_guardians place by leader

  roam(guardian):
    - choose: way from direction_die by chance
      ask: What does the direction die show?
    - for each place in road(guardian.location, way):
        - set guardian.location to place
        - say: "{{ guardian }} moves {{ way }} to {{ place }}."

  face_guardians(place is location):
    - let company: party
    - for each guardian in guardians where location == place:
        - if any(company, location == guardian.location):
            - set party to company where location == guardian.location
            - encounter guardian as outcome
            - if outcome == won: remove_guardian guardian
