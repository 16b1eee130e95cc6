# The journal is typed with straight quotes, and printed with these.
phrases:
  book_quotes:
    says: “ ” ‘ ’
