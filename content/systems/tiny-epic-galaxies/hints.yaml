# How an empire plays when its player is `scripted`. It is a steady opponent, not a clever one.
terms:
  #: Below 1, it would rather reroll the die or leave it.
  worth(face): >-
    (6 if count(your_orbiters) < count(you.fleet) else -1) if face == move
    else (4 if you.energy < you.mat.cap else -1) if face == energy
    else (4 if you.culture < you.mat.cap else -1) if face == culture
    else (3 if can_upgrade(you.culture) else 2) if face == colony
    else 5
  is_worth_following(face):
    worth(face) >= 5 or (face == culture and income(culture) > follow_cost)
  appeal(world): >-
    20 + world.points - world.track - 2 * max(world.orbit.progress)
    + (3 if world in planet_row and world.resource == culture else 0)
