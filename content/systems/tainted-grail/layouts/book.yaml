# What the printed journal says for itself.
phrases:
  book_how_to_read:
    says: >-
      Begin with the paragraph that your chapter card names, and after that read only what you are
      sent to. To explore a location, find its number in the contents and read the first paragraph
      of its section. The back of its card says where its dream is.
  book_mixed:
    says: Book of Secrets
