# The statuses. Each is a box, or a row of boxes, on the printed status sheet.
state:
  truth:
    type: parts
    parts: 5 # the bell, the lamp, the ship, the child, the show of hands
    name: The Night of the Fog
    when:
      - if: count(truth) >= 3
        read: book.night_of_fog
      - if: count(truth) == 5
        read: book.whole_truth
  crew:
    type: parts
    parts: 3 # the bosun, the boy, the mate
    name: All Hands
    when:
      - if: count(crew) == 3
        read: book.all_hands

  # Things that can be had only once.
  salvage: {type: parts, parts: 7, name: Salvage}
  chandlery: {type: parts, parts: 3, name: Marine Stores}
  gifts: {type: parts, parts: 2, name: Hospitality}

  # Marram
  confessed: {type: flag, name: The Fish Steps}
  hushed: {type: flag, name: The Reeve's Purse}
  chest_opened: {type: flag, name: Three Blankets}
  skin_stolen: {type: flag, name: After Dark}
  bell_hung: {type: flag, name: Loud Margaret}
  true_light: {type: flag, name: A Steady Light}
  wall_mended: {type: flag, name: Good Mortar}
  wall_sold: {type: flag, name: By the Ton}

  # The sands
  dryshod_warned: {type: flag, name: Boots by the Door}
  met_whale: {type: flag, name: The Aunt}
  whale_saved: {type: flag, name: Deep Water}
  whale_dead: {type: flag, name: Forty Buckets}
  vestry_consents: {type: flag, name: Item Six}

  # The deep
  met_mother: {type: flag, name: The Grey Cow}
  seals_sworn: {type: flag, name: Friends at Court}
  seen_pim: {type: flag, name: A Red Jersey}
  hand_out: {type: flag, name: An Inch Nearer}
  emmet_ready: {type: flag, name: Long Enough}
  sands_drowned: {type: flag, name: Supper Time}
  # Ashore, a seal, an orphan or drowned, in words that give nothing away on the sheet.
  pim:
    type: one of waiting, one_boot, a_sneeze, a_cork, a_door
    name: The Count
