// Draws a tuck box laid flat, on a page of its own size.

#import "words.typ": *

#let ground = if job.low_ink { white } else { rgb(job.color) }
#let lettering = rgb(job.lettering)
#let points(corners) = corners.map(corner => corner.map(length => length * 1mm))
#let panels = job.flat.panels

#set page(width: paper-width, height: paper-height, margin: 0pt)
#set text(font: job.fonts.serif, size: 9.5pt, fill: lettering, lang: job.language, fallback: false, hyphenate: false)
#set par(leading: 0.5em, spacing: 0.9em)

// `body` is given the panel's width and height, as they are once it is turned.
#let on-panel(name, turn, body) = {
  let corners = points(panels.at(name).corners)
  let (xs, ys) = (corners.map(array.first), corners.map(array.last))
  let (x, y) = (calc.min(..xs), calc.min(..ys))
  let size = (calc.max(..xs) - x, calc.max(..ys) - y)
  let (width, height) = if turn in (90deg, -90deg) { size.rev() } else { size }
  place(top + left, dx: x, dy: y, rotate(turn, reflow: true, box(
    width: width,
    height: height,
    clip: true,
    align(center + horizon, body(width, height)),
  )))
}

#let one-line(words, size, width) = context {
  let natural = measure(text(size: size, words)).width
  text(size: size * calc.min(1, 0.86 * width / calc.max(natural, 1pt)), top-edge: "cap-height", words)
}
#let name-line(width, height) = one-line(text(weight: 700, job.name), calc.min(height * 0.55, 7mm), width)
#let plate-of(face) = if face != () and not job.low_ink { job.plates.at(face.first().figure) }
#let filling(plate, width, height) = plate-image(plate, width: width, height: height, fit: "cover")

#let front(width, height) = {
  let plate = plate-of(job.front)
  if plate == none { pad(width / 10, text(size: width / 8, weight: 700, breakable(job.name))) } else if "page" in plate {
    filling(plate, width, height)
  } else {
    // A card's face has its own words, but a picture needs the name under it.
    stack(filling(plate, width, height * 0.78), box(height: height * 0.22, align(horizon, name-line(width, height * 0.22))))
  }
}

#let back(width, height) = if plate-of(job.back) != none { filling(plate-of(job.back), width, height) } else {
  let words(shrink) = block(width: width, inset: width / 11, text(size: 9.5pt * shrink, {
    block(below: 1.4em, text(size: 1.5em, weight: 700, breakable(job.name)))
    blocks(job.text)
    block(above: 1.6em, sans((job.holds, ..job.byline).join(linebreak())))
  }))
  context {
    let shrink = (1, 0.9, 0.8, 0.7, 0.6).find(shrink => measure(words(shrink)).height <= height)
    if shrink == none { report(overflows: true) }
    words(if shrink == none { 0.6 } else { shrink })
  }
}

#let outline = points(job.flat.outline)
#let shape(corners, ..style) = place(top + left, polygon(..corners, ..style))

#shape(outline, fill: ground, stroke: (paint: ground, thickness: 2 * job.bleed * 1mm, join: "round"))
// Glue holds better where there is no ink.
#shape(points(panels.glue.corners), fill: white)
#on-panel("glue", -90deg, (width, height) => sans(size: calc.min(7pt, height * 0.6), fill: ink, job.glue))
#on-panel("front", 0deg, front)
#on-panel("back", 0deg, back)
#on-panel("spine", 90deg, name-line)
#on-panel("edge", 90deg, name-line)
#on-panel("lid", 180deg, name-line)
#on-panel("base", 180deg, name-line)
#for panel in panels.values().filter(panel => panel.hinged_on != none) {
  let (start, end, ..) = points(panel.corners)
  let faded = color.mix(ground, lettering)
  place(top + left, line(start: start, end: end, stroke: (paint: faded, thickness: 0.3pt, dash: "dashed")))
}
// The cut must show where it crosses a picture, whatever that picture's colour.
#shape(outline, stroke: 1.5pt + ground)
#shape(outline, stroke: 0.5pt + lettering)
