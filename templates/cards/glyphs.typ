// Finds the characters that no font has. Typst draws those as the first font's empty box, without
// a word, so they are known by measuring the same as a character that cannot exist.

#let job = json(bytes(sys.inputs.job))

#let extent(character, fonts, fallback) = ("bounds", "baseline").map(edge => measure(text(
  font: fonts,
  fallback: fallback,
  size: 1000pt,
  top-edge: "bounds",
  bottom-edge: edge,
  character,
)))

#let lacks(fonts, character, fallback: false) = {
  extent(character, fonts, fallback) == extent("\u{10FFFD}", fonts, false)
}

// Emoji that are bitmaps all measure the same as the empty box, so such a font is taken on trust.
#let offers(family, character) = {
  let is-bitmap = "Emoji" in family and extent("\u{1F600}", family, false).first().height == 0pt
  if is-bitmap { character.contains(regex("\\p{Emoji}")) } else { not lacks(family, character) }
}

// The earliest candidates that have these characters. Typst's own search rules out the hopeless.
#let choose(candidates, characters) = {
  let first = candidates.first()
  let wanted = characters.filter(each => offers(first, each) or not lacks(first, each, fallback: true))
  let chosen = ()
  while wanted != () {
    let character = wanted.remove(0)
    let family = candidates.find(family => offers(family, character))
    if family != none {
      chosen.push(family)
      wanted = wanted.filter(each => not offers(family, each))
    }
  }
  candidates.filter(family => family in chosen)
}

#context [#metadata(if "candidates" in job { choose(job.candidates, job.characters) } else {
  job.characters.filter(character => lacks(job.fonts, character))
})<report>]
