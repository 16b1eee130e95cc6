#import "../drawing.typ": at, fraction, report
#import "../text.typ": fit-words, paragraphs, scaled-size, text-height, text-width

#let natural-width(node, fit, sideways) = {
  let size = scaled-size(node, fit.scale)
  if sideways { size * node.line_height } else { text-width(node, size) }
}

#let natural-height(node, width, fit) = text-height(node, width, ..fit-words(node, width, fit.scale))

#let draw(node, x, y, width, height, fit, card) = {
  let (size, split) = fit-words(node, width, fit.scale)
  if split != () { report(node, word: split.first()) }
  let down = fraction.at(node.at("valign", default: "top"))
  let spare = if down == 0 { 0pt } else { height - text-height(node, width, size, split) }
  let body = block(width: width, paragraphs(node, size, split))
  at(x, y + calc.max(0pt, spare) * down, body)
}
