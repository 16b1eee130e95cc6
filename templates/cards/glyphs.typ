// Finds the characters that no font has. Typst draws those as the first font's empty box, without
// a word, so they are known by measuring the same as a character that cannot exist.

#let job = json(bytes(sys.inputs.job))

#let extent(character) = ("bounds", "baseline").map(edge => measure(text(
  font: job.fonts,
  fallback: false,
  size: 1000pt,
  top-edge: "bounds",
  bottom-edge: edge,
  character,
)))

#context {
  let absent = extent("\u{10FFFD}")
  [#metadata(job.characters.filter(character => extent(character) == absent))<report>]
}
