phrases:
  limit:
    says: "do this only {{ ['once', 'twice'][times - 1] if times < 3 else times ~ ' times' }} a day"
  end_victory:
    says: you win the chapter
