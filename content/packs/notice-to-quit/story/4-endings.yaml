journal:
  endings:
    title: Endings
    numbering: shuffled
    paragraphs:
      thaw:
        text: >-
          He signs, picks up his trunk, and goes north without looking round. You ride most of the
          way home on the thaw. By evening there are lambs in the square and a swallow in the
          office, and Mr Pell, having gone through your expenses twice, says that it will do.
        end: victory

      tea:
        text:
          - >-
            He carries the tray down the mountain himself. They sit on the step of the Plough, with
            snow on one half and daisies on the other, and talk until the pot is cold and then until
            it is warm again. At sunset he gives her the key.
          - >-
            The notice is never served, and you are stopped a day's pay. But every year afterwards,
            on the first morning of frost, there is a crocus drawn on your window. It gets a little
            better each time.
        end: victory

      hired:
        text: >-
          He does. There are a great many snowflakes, and somebody has to check that no two are the
          same. It is steady work, and in August, when you find a pair, you decide to say nothing.
        end: neutral

      unsigned:
        text: >-
          The bottle cracks. Winter is very nice about it, and lends you some trousers, but a notice
          that is not signed for has not been served. The case is still before the courts, and the
          valley has done rather well out of skiing.
        end: neutral

      overslept:
        text: >-
          You wake much refreshed, with a wren nesting in your hat, and put your head out. It is
          snowing. Whether it is *still* snowing or snowing *again* is a question that Mr Pell
          takes up with you at some length.
        end: defeat

      frozen:
        text: >-
          You sit down, just for a moment, and find that you have stopped minding the cold. They
          bring you home in July, on a door, and stand you in the office to thaw. Mr Sorrel hangs
          his hat on you. It is felt that you have never been so useful.
        end: defeat
