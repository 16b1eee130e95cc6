#import "../curved.typ": along, arc
#import "../drawing.typ": at, fraction, report
#import "../effects.typ": shadow-blur, shadow-offset
#import "../text.typ": fit-words, ink, paragraphs, scaled-size, text-height, text-width

#let natural-width(node, fit, sideways) = {
  let size = scaled-size(node, fit.scale)
  if sideways { size * node.line_height } else { text-width(node, size) }
}

#let natural-height(node, width, fit) = if "curve" in node { arc(node, width, fit.scale).height } else {
  text-height(node, width, ..fit-words(node, width, fit.scale))
}

// The copies that lie under the text, each as (dx, dy, colour, how far it spreads past the letters).
#let underlays(node) = {
  let edge = if "outline" in node { node.outline_width * 1mm } else { 0pt }
  if "shadow" in node and node.at("fill", default: none) == none {
    // Letters cannot be blurred, so faint copies, each wider than the last, stand in.
    let (blur, copies) = (shadow-blur(node), if shadow-blur(node) > 0pt { 6 } else { 1 })
    let color = ink(node, node.shadow).transparentize(if copies > 1 { 78% } else { 0% })
    range(copies).map(copy => (..shadow-offset(node), color, edge + blur * copy / copies))
  }
  if edge > 0pt { ((0pt, 0pt, ink(node, node.outline), edge),) }
}

// `words` sets the text, given how it is to look.
#let layered(node, x, y, size, words) = {
  for (dx, dy, color, spread) in underlays(node) + () {
    let stroke = if spread > 0pt { (paint: color, thickness: 2 * spread, join: "round") }
    at(x + dx, y + dy, text(stroke: stroke, words((size: size, underlay: color, spread: spread))))
  }
  at(x, y, words(if "opacity" in node { (size: size, opacity: node.opacity) }))
}

#let draw(node, x, y, width, height, fit, card) = {
  if "curve" in node {
    let path = arc(node, width, fit.scale)
    if path.excess > 0.1pt { report(node, across: path.excess.mm()) }
    let words(look) = block(width: width, height: height, along(path, node, width, height, look))
    return layered(node, x, y, path.size, words)
  }
  let (size, split) = fit-words(node, width, fit.scale)
  if split != () { report(node, word: split.first()) }
  let down = fraction.at(node.at("valign", default: "top"))
  if down > 0 { y += calc.max(0pt, height - text-height(node, width, size, split)) * down }
  if "outline" in node or "shadow" in node or "opacity" in node {
    layered(node, x, y, size, look => block(width: width, paragraphs(node, size, split, look)))
  } else { at(x, y, block(width: width, paragraphs(node, size, split, none))) }
}
