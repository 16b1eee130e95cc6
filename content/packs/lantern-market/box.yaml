boxes:
  game:
    color: "#241c38"
    text: |
      The stalls open at dusk, and by morning it is only a street. Buy <tea>, <spice> and <silk>, please the strangest customers in town, and go home with the most <lantern>.

      *For two or three players.*
