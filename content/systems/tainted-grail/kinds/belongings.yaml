kinds:
  item:
    layout: item
    back: item_back
    like: usable
    active_if: this.equipped and not this.set_aside
    fields:
      keywords:
        description: A character equips at most one item with each.
        type: optional list of keyword
      craftable: {type: flag, default: false}
      reserved:
        description: Keeps it out of the item deck, for the story to give.
        type: flag
        default: false
      days: &days
        description: It comes with a dial, set to this.
        type: optional positive
      equipped: {type: flag, start: false}
      carried_by:
        description: Those who have had it equipped since dawn.
        type: group
        start: []
      set_aside: {type: flag, start: false}
      charges: {type: number, start: 0}

  skill:
    layout: skill
    back: skill_back
    like: usable
    fields:
      attribute: attribute
      other_side:
        description: The skill on the back of this card. Taking either removes the other.
        type: optional skill
      charges: {type: number, start: 0}

  secret:
    layout: secret
    back: secret_back
    like: usable
    active_if: not this.set_aside
    fields:
      number: {type: positive, unique: true}
      keywords:
        description: It counts as such a thing, but takes no item's place.
        type: optional list of keyword
      personal:
        description: It is never traded, and is lost with its holder.
        type: flag
        default: false
      days: *days
      set_aside: {type: flag, start: false}
      charges: {type: number, start: 0}

zones:
  items: {for_each: player, holds: item, in_play: true}
  skills: {for_each: player, holds: skill, in_play: true}
  secrets: {for_each: player, holds: secret, in_play: true}
  item_deck: {holds: item, seen_by: nobody}
