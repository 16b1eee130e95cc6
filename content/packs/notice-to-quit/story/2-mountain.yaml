journal:
  mountain:
    title: The Mountain
    numbering: shuffled
    paragraphs:
      fork:
        text: >-
          Above the last farm, the top of a signpost sticks out of the snow. One arm points across
          the lake, which is flat, white, and ticking quietly to itself. The other points into the
          pines, where it has been dusk since Christmas.
        choices:
          - text: Skate across the lake
            if: skates
            goto: glide
          - text: Cross the lake on foot
            goto: creep
          - text: Go in under the pines
            goto: wood

      glide:
        text: >-
          You open the umbrella, the wind gets into it, and for a mile and a half you are the
          fastest thing in the legal profession.
        goto: island

      creep:
        text: >-
          You walk as you would past Mr Sorrel's door at ten past nine. Under your boots, something
          long and green is keeping pace.
        roll:
          bands:
            1-3: ducking
            4-6: island

      ducking:
        text: >-
          The ice opens like a letter. You hold the notice over your head, and so it is the only
          part of you that stays dry.
        do:
          - lose: {warmth: 2}
        goto: pike

      pike:
        text: >-
          The pike has eaten everything else in the lake, in order of size, and had been wondering
          what came next.
        encounter:
          card: pike
          won: pike_beaten
          lost: endings.frozen

      pike_beaten:
        text: >-
          You get the umbrella between its jaws and press the catch. It leaves, much wider than it
          came, and coughs the thing up again by the reeds, along with an angler's last penny.
        do:
          - gain: {pennies: 1}
        goto: island

      island:
        text: >-
          Off the far shore stands a heron, frozen in by one leg. "I am not stuck," he says. "I am
          fishing. But if I *were* stuck, I might mention that I have seen where the household
          drops its keys."
        choices:
          - text: Thaw him out with your hands
            do:
              - lose: {warmth: 1}
            goto: heron
          - text: Thaw him out with the lantern
            if: lantern
            goto: heron
          - text: Wish him luck with the fishing
            goto: hut

      heron:
        text: >-
          He folds the leg up, unfolds it, and looks at it as one does a relation back from abroad.
          Then he stabs once into the reeds. "Coal hole," he says indistinctly. "This never
          happened."
        do:
          - set: {key: true}
        goto: hut

      wood:
        text: >-
          The branches close overhead. It is so quiet that you can hear your eyelashes freezing,
          and then so dark that you cannot tell whether they have.
        branch:
          - if: lantern
            goto: lit_path
          - goto: groping

      lit_path:
        text: >-
          The lantern shows you the path, and a pair of eyes beside it. The eyes consider the
          lantern, remember an appointment, and go. Further on, steam is rising from a hole in the
          bank.
        choices:
          - text: Put your head in
            goto: bear
          - text: Keep climbing
            goto: hut

      groping:
        text: You go forward with one arm out, apologising to trees.
        do:
          - lose: {warmth: 1}
        roll:
          bands:
            1-4: wolf
            5-6: bear

      wolf:
        text: >-
          One of the trees has fur on. "Nothing personal," it says. "Ordinarily, by now, there
          would be lambs."
        encounter:
          card: wolf
          won: wolf_beaten
          lost: endings.frozen

      wolf_beaten:
        text: >-
          The wolf sits down and rubs her nose. You explain your errand. "Well, why didn't you
          *say*," she says, and walks you to the edge of the wood, stopping on the way to dig up
          something that she had from a coalman.
        do:
          - set: {key: true}
        goto: hut

      bear:
        text: >-
          You slide down a root into the warm, and land on a bear. "Is it time?" she mumbles. "I've
          had all my dreams. I'm having to go round again."
        choices:
          - text: Tell her five more minutes, and lie down yourself
            goto: nap
          - text: Ask what she knows about the tenant
            goto: gossip

      nap:
        text: It is like sleeping against a bakery. It would be very easy not to stop.
        do:
          - gain: {warmth: 4}
        roll:
          bands:
            1: endings.overslept
            2-6: hut

      gossip:
        text: >-
          "Comes round and tucks us in," says the bear. "Every one, down to the dormice. Talks the
          whole time. Nobody's ever awake for him, poor old stick." She turns over, and you are
          pushed out of the hole like a cork, a good deal warmer.
        do:
          - gain: {warmth: 2}
          - set: {knows_he_is_lonely: true}
        goto: hut

      hut:
        text: >-
          Where the trees give out there is a refreshment hut, kept by a goat. Behind it, nine
          hundred steps go up the cliff, and so does a basket on a rope.
        choices:
          - text: Have the soup, and then face the steps
            cost: {pennies: 1}
            goto: soup
          - text: Take the basket
            cost: {pennies: 2}
            goto: basket
          - text: Take the steps
            goto: steps

      soup:
        text: >-
          It is brown, and very hot. The goat writes you a receipt, looks at it for a moment, and
          eats it.
        do:
          - gain: {warmth: 3}
        goto: steps

      basket:
        text: >-
          You go up among the groceries, turning slowly. From here you can see over the pass into
          the next valley, where they are playing cricket.
        goto: house.door

      steps:
        text: >-
          At three hundred you lose the feeling in your feet. At six hundred you draft your
          resignation. At nine hundred you have got it down to two words, and there is the house.
        do:
          - lose: {warmth: 2}
        goto: house.door
