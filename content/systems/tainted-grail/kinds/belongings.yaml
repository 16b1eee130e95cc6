kinds:
  item:
    layout: item
    back: item_back
    like: usable
    active_if: this.equipped and not this.set_aside
    fields:
      #: A character equips at most one item with each.
      keywords: optional list of keyword
      craftable: flag (default false)
      #: Keeps it out of the item deck, for the story to give.
      reserved: flag (default false)
      #: It comes with a dial, set to this.
      days: optional positive
      equipped: kept flag
      #: Those who have had it equipped since dawn.
      carried_by: kept group
      set_aside: kept flag
      charges: kept number

  skill:
    layout: skill
    back: skill_back
    like: usable
    fields:
      attribute: attribute
      #: The skill on the back of this card. Taking either removes the other.
      other_side: optional skill
      charges: kept number

  secret:
    layout: secret
    back: secret_back
    like: usable
    active_if: not this.set_aside
    fields:
      number: {type: positive, unique: true}
      #: It counts as such a thing, but takes no item's place.
      keywords: optional list of keyword
      #: It is never traded, and is lost with its holder.
      personal: flag (default false)
      #: It comes with a dial, set to this.
      days: optional positive
      set_aside: kept flag
      charges: kept number

zones:
  items: {for_each: player, holds: item, in_play: true}
  skills: {for_each: player, holds: skill, in_play: true}
  secrets: {for_each: player, holds: secret, in_play: true}
  item_deck: {holds: item, seen_by: nobody}
