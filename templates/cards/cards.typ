// Draws each card face on a page of its own size, and reports what did not fit.

#import "drawing.typ": at, fraction, report
#import "effects.typ": shape-shadow
#import "flow.typ": *
#import "shapes.typ": background, bleed, clipped, outline, pen

#set text(
  lang: job.language,
  dir: ltr,
  fallback: false,
  hyphenate: false,
  ligatures: false,
  overhang: false,
  number-type: "lining",
  top-edge: 0.84em,
  bottom-edge: -0.16em,
)
#set block(spacing: 0pt)

// Where a placed frame starts along one axis, and how long it is.
#let span(node, near, far, side, whole, natural) = {
  let (before, after) = (near, far).map(edge => resolve(node.at(edge, default: 0), whole))
  let room = whole - before - after
  let length = if side not in node { room } else if node.at(side) == "auto" {
    calc.min(natural(room), room)
  } else { resolve(node.at(side), whole) }
  let start = if near in node { before } else if far in node { whole - after - length } else {
    (whole - length) / 2
  }
  (start, length)
}

// Each of these lists its frames as (frame, x, y, width, height, whether it fits its own text).
#let arrange-group(node, width, height, fit) = (node.frames)().map(child => {
  let fit = (scale: 1, whole: height)
  let (x, wide) = span(child, "left", "right", "width", width, _ => natural-width(child, fit))
  let (y, high) = span(child, "top", "bottom", "height", height, _ => natural-height(
    child,
    wide,
    fit,
  ))
  (child, x, y, wide, high, true)
})

#let arrange-column(node, width, height, fit) = {
  let widths = (node.frames)().map(child => width-in-column(child, width, fit))
  let heights = (node.frames)().zip(widths).map(((child, wide)) => natural-height(child, wide, fit))
  let spare = calc.max(0pt, height - total(heights) - gaps(node, heights.len(), fit))
  let grow(child) = if is-set(child, "height") { 0 } else { child.at("grow", default: 0) }
  let shares = (node.frames)().map(grow).sum(default: 0)
  let y = if shares > 0 { 0pt } else { spare * fraction.at(node.at("valign", default: "top")) }
  for (child, wide, high) in (node.frames)().zip(widths, heights) {
    if shares > 0 { high += spare * grow(child) / shares }
    ((child, (width - wide) * fraction.at(node.align), y, wide, high, is-set(child, "height")),)
    y += high + gap(node, fit)
  }
}

#let arrange-row(node, width, height, fit) = {
  let down = fraction.at(node.at("valign", default: "middle"))
  let lines = row-lines(node, width, fit)
  let heights = if lines.len() == 1 { (height,) } else {
    lines.map(line => calc.max(..line.map(((child, wide)) => natural-height(child, wide, fit))))
  }
  let y = calc.max(0pt, height - total(heights) - gaps(node, lines.len(), fit)) * down
  for (line, tall) in lines.zip(heights) {
    let spare = width - total(line.map(array.last)) - gaps(node, line.len(), fit)
    let spread = if node.align == "justify" and line.len() > 1 { spare / (line.len() - 1) } else {
      0pt
    }
    if spare < -0.1pt { ((node + (type: "excess"), 0pt, 0pt, -spare, 1pt, false),) }
    let x = calc.max(spare, 0pt) * fraction.at(node.align)
    for (child, wide) in line {
      let high = if "height" in child { natural-height(child, wide, fit) } else { tall }
      // Frames as tall as their line set their content where the row would have.
      let child = (valign: node.at("valign", default: "middle")) + child
      ((child, x, y + (tall - high) * down, wide, high, is-set(child, "height")),)
      x += wide + gap(node, fit) + spread
    }
    y += tall + gap(node, fit)
  }
}

#let arrangers = (group: arrange-group, column: arrange-column, row: arrange-row)

// Everything is placed from the card's own corner, as Typst limits how deep elements may nest.
// `steps` tell how far frames had to shrink on an earlier run, and `card` where the bleed starts.
#let draw(node, x, y, width, height, fit, fits-itself, steps, card) = {
  if node.type == "excess" { return report(node, across: width.mm()) }
  let (width, height) = (calc.max(width, 0.1pt), calc.max(height, 0.1pt))
  if "offset" in node {
    let (dx, dy) = node.remove("offset")
    (x, y) = (x + dx * 1mm, y + dy * 1mm)
  }
  let angle = node.at("rotate", default: 0)
  if angle != 0 {
    let (wide, high) = if is-sideways(node) { (height, width) } else { (width, height) }
    let body = draw(upright(node), -wide / 2, -high / 2, wide, high, fit, fits-itself, steps, none)
    return at(x + width / 2, y + height / 2, rotate(angle * 1deg, origin: top + left, body))
  }
  let excess = 0pt
  if fits-itself {
    let step = if steps == none { steps-to-fit(node, width, height) } else {
      steps.at(str(node.at("frame", default: "")), default: 0)
    }
    if step > 0 { report(node, step: step) }
    if step == last-step { excess = height-at(step, node, width, height) - height }
    fit = fit-at(step, height)
  }
  let is-cut = excess > 0.05pt
  let (above, after, below, before) = padding(node)
  let (start, head) = if is-cut { (before, above) } else { (x + before, y + above) }
  let wide = calc.max(width - before - after, 0.1pt)
  let high = calc.max(height - above - below, 0.1pt)
  let content = if node.type in drawings {
    (drawings.at(node.type).draw)(node, start, head, wide, high, fit, card)
  } else if "frames" in node and (node.frames)() != () {
    for (child, dx, dy, w, h, own) in arrangers.at(node.type)(node, wide, high, fit) {
      if "is_boxed" in child {
        report(child, box: (x + before + dx, y + above + dy, w, h).map(length.mm))
      }
      draw(child, start + dx, head + dy, w, h, fit, own, steps, if not is-cut { card })
    }
  }
  if node.at("fill", default: none) != none and node.at("shape", default: none) != "line" {
    if "shadow" in node { shape-shadow(node, x, y, width, height) }
    background(node, card, x, y, width, height)
  }
  if is-cut {
    report(node, down: excess.mm())
    at(x, y, block(width: width, height: above + high, clip: true, content))
  } else if node.at("clip", default: false) {
    clipped(node, card, x, y, width, height, [#content])
  } else { content }
  if "stroke" in node { at(x, y, outline(node, width, height, stroke: pen(node))) }
}

// Typst hashes the arguments of every call, but a function only once. So lists go behind functions.
#let sealed(node) = {
  if "frames" in node {
    let frames = node.frames.map(sealed)
    node.frames = () => frames
  } else if "blocks" in node {
    let (blocks, words) = (node.blocks, node.words)
    node += (blocks: () => blocks, words: () => words)
    if "line_ems" in node {
      let widths = node.line_ems
      node.line_ems = () => widths
    }
  }
  node
}

// One context for all the pages lets cards share what has been measured for another.
#context for (face, steps) in job.faces.zip(job.steps) {
  let (width, height) = (face.width * 1mm, face.height * 1mm)
  let card = if bleed > 0pt { (width: width, height: height) }
  page(width: width + 2 * bleed, height: height + 2 * bleed, margin: bleed, {
    place([#metadata("next face")<report>])
    draw(sealed(face), 0pt, 0pt, width, height, (scale: 1, whole: height), false, steps, card)
  })
}
