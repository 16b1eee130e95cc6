measures:
  score:
    description: >-
      How far the story has got. Health and food are left out, since a bot that prized them would
      put off the night for ever. The hints in `hints.yaml` settle the rest.
    is: 100 * chapter.number + count(players.secrets)
  party:
    is: party_size
  chapter_reached:
    is: chapter.number
  days_played:
    is: day
  deaths:
    is: count(fallen)
  health_left:
    is: you.health
