types:
  face: one of move, energy, culture, diplomacy, economy, colony

kinds:
  #: The older name of the type above, as in `die.face`. No card is of this kind.
  die:
    aliases: true
    fields: {face: face}

state:
  dice:
    name: Unspent dice
    type: list of face
  free_rerolls: number
  conversions: number

terms:
  reroll_price: 0 if free_rerolls > 0 else reroll_cost
  usable_faces: die_faces where can_use(it, you.culture)

effects:
  turn:
    override: true
    do:
      - if you.rogue: rogue_turn
        else:
          - roll_dice you.mat.dice[you.level]
          - use_dice
          - if the_rogue.rogue: check_rogue_energy by the_rogue

  throw_die gives face:
    - choose face from die_faces by chance
    - return face

  #: Adds freshly rolled dice to the unspent ones.
  roll_dice(amount):
    - let kept: dice
    - repeat amount:
        - choose face from die_faces by chance
        - dice gains face
    - let rolled: dice - kept
    - say: "{{ you }} rolls {{ rolled | listed }}."

  use_dice:
    - set free_rerolls to free_rerolls_a_turn
    - set conversions to conversions_a_turn
    - offer: actions
      ask: "Your dice: {{ dice | join(', ') or 'all spent' }}. What next?"
      pass: End the turn
      again: true
    - set dice to []

  #: Takes a die's action, and lets the others follow it.
  activate(face):
    - take_action face
    - offer_to_follow face

  offer_to_follow(face):
    - for each follower in others:
        - if follower.culture >= follow_cost and not follower.rogue:
            - consider_following face by follower

  consider_following(face):
    needs: can_use(face, you.culture - follow_cost)
    do:
      - may:
          - say: "{{ you }} follows."
          - take_action face
        cost: {you.culture: follow_cost}
        ask: "Follow the {{ face }} die of {{ active_player }}? You have {{ you.culture }} culture."
        text: "Follow, for {{ follow_cost }} culture"
        prefer: 1 if is_worth_following(face) else -1

rules:
  activate:
    action: actions
    with: {face: die_faces where it in dice}
    if: can_use(face, you.culture)
    text: "Activate {{ face }}"
    prefer: worth(face)
    do:
      - dice loses face
      - activate face

  reroll:
    action: actions
    if: any(dice) and you.energy >= reroll_price
    text: "Reroll dice, for {{ reroll_price ~ ' energy' if reroll_price else 'free' }}"
    prefer: 1 if reroll_price == 0 else -1
    do:
      - lose: {you.energy: reroll_price, free_rerolls: 1}
      - choose: unwanted from dice
        at_least: 1
        ask: Reroll which dice?
        prefer: 1
      - dice loses unwanted
      - roll_dice count(unwanted)

  convert:
    action: actions
    if: conversions > 0 and count(dice) > dice_given_up
    text: "Give up {{ dice_given_up }} dice to turn another to any face"
    prefer: 1
    do:
      - conversions loses 1
      - choose: face from usable_faces
        ask: Which face do you want?
        prefer: worth(it)
      - choose: spent from dice
        count: dice_given_up + 1
        ask: "Which {{ dice_given_up + 1 }} dice go into the converter?"
      - dice loses spent
      - say: "{{ you }} converts {{ spent | listed }} into {{ face }}."
      - take_action face
      - if turned_die_can_be_followed: offer_to_follow face
