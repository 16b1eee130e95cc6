journal:
  dryshod_packed:
    title: Dryshod on Wheels
    paragraphs:
      arrive:
        text: |
          Dryshod has not left, but it has put itself on wheels. There is a handcart at every door,
          pointing north-west. The hens are living in their travelling basket, and the children have
          been drilled until they can get from bed to the end of the street in the time that it
          takes to say *Saint Orrin* and one other word.
        choices:
          - text: See Dorcas
            goto: dorcas
          - text: Ask after a boy with a donkey
            if: 2 in truth and not true_light
            goto: dryshod.col
          - text: Ask for diggers to help the whale
            id: diggers
            if: met_whale and not whale_saved and not whale_dead
            goto: diggers
          - text: Leave
            end: back

      dorcas:
        text: |
          She has taken her door off its hinges and lashed it to the cart, and goes in and out
          through the hole. "I can get another house," she says. She picks you a handful of beans,
          the size of eyelashes. "They're not ready. But I'd like somebody to have had some."
        do:
          - receive: {food: 1}
        end: back

      diggers:
        text: |
          "A ditch?" says Dorcas. "How long? Is that all?" These are people who have dug other men's
          ditches since they could stand, and have never before been asked to dig one for a whale.
          Sixty of them go off west with their spades on their shoulders, singing. By the time that
          you have finished thanking her, the first are on their way back, wet to the neck and all
          talking at once.
        do:
          - set: {whale_saved: true}
          - replace_location: 132
          - gain: {each_member.experience: 1}
        end: back
