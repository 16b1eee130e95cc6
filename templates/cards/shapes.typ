// Outlines, and what paints them.

#import "text.typ": ink, job

#let bleed = job.bleed * 1mm
#let at(x, y, body) = place(top + left, dx: x, dy: y, body)
#let is-circle(node) = node.at("shape", default: none) == "circle"

#let corner(node) = if is-circle(node) { 50% } else {
  let radius = node.at("radius", default: 0)
  if type(radius) != array { return radius * 1mm }
  let names = ("top-left", "top-right", "bottom-right", "bottom-left")
  names.zip(radius.map(each => each * 1mm)).to-dict()
}

#let outline(node, width, height, fill: none, stroke: none) = {
  let shape = node.at("shape", default: "rectangle")
  if "points" in node {
    let corners = node.points.map(((x, y)) => (width * x / 100, height * y / 100))
    polygon(fill: fill, stroke: stroke, ..corners)
  } else if shape == "circle" {
    ellipse(width: width, height: height, fill: fill, stroke: stroke)
  } else if shape == "line" {
    if width >= height { line(start: (0pt, height / 2), length: width, stroke: stroke) } else {
      line(start: (width / 2, 0pt), angle: 90deg, length: height, stroke: stroke)
    }
  } else { rect(width: width, height: height, radius: corner(node), fill: fill, stroke: stroke) }
}

// Any outline as a polygon, for the work that Typst's own shapes cannot do.
#let corners(node, width, height) = {
  if "points" in node { return node.points.map(((x, y)) => (width * x / 100, height * y / 100)) }
  let radii = corner(node)
  let radii = if type(radii) == dictionary { radii.values() } else { (radii,) * 4 }
  for (turn, (across, down)) in ((0, 0), (1, 0), (1, 1), (0, 1)).enumerate() {
    let (rx, ry) = if is-circle(node) { (width / 2, height / 2) } else {
      (calc.min(radii.at(turn), width / 2, height / 2),) * 2
    }
    let (x, y) = (rx + across * (width - 2 * rx), ry + down * (height - 2 * ry))
    for step in range(if rx == 0pt { 1 } else { 31 }) {
      let angle = (turn + 2 + step / 30) * 90deg
      ((x + rx * calc.cos(angle), y + ry * calc.sin(angle)),)
    }
  }
}

#let paint(node, relative: "self") = {
  if node.fill.len() == 1 { return ink(node, node.fill.first()) }
  let (colors, way) = (node.fill.map(color => ink(node, color)), node.at("gradient", default: 180))
  if way == "radial" { gradient.radial(..colors, space: rgb, relative: relative) } else {
    gradient.linear(..colors, angle: (way - 90) * 1deg, space: rgb, relative: relative)
  }
}

#let pen(node) = {
  let thickness = node.at("stroke_width", default: 0.3) * 1mm
  let stroke = (paint: ink(node, node.stroke), thickness: thickness, join: "round")
  if "dash" not in node { return stroke }
  let lengths = if node.dash == "dashed" { (4 * thickness, 3 * thickness) } else if (
    node.dash == "dotted"
  ) { (0pt, 2.5 * thickness) } else { node.dash.map(length => length * 1mm) }
  // A dash of no length is drawn by some readers and not by others.
  let dash = lengths.map(length => calc.max(length, 0.02pt))
  stroke + (dash: dash, cap: if lengths.first() == 0pt { "round" } else { "butt" })
}

// The ways in which a frame is mirrored to fill the bleed, each as (across, down): -1 over its
// first edge, 1 over its last, and 0 not at all. A frame that stops in the bleed needs it too.
#let mirrors(node, card, x, y, width, height) = {
  if card == none { return () }
  let farthest = if is-circle(node) { 0.1pt } else { bleed + 0.5mm }
  let ways(..gaps) = (0,) + for (way, gap) in (-1, 1).zip(gaps.pos()) {
    if -farthest < gap and gap < 0.1pt { (way,) }
  }
  let downs = ways(y, card.height - y - height)
  ways(x, card.width - x - width).map(across => downs.map(down => (across, down))).join().slice(1)
}

// The copies slip under the original, or a hairline would show between them.
#let slip = 0.3pt

// Carries something opaque into the bleed as its reflection, so that the card itself is unchanged.
#let reflected(ways, x, y, width, height, body) = {
  for (across, down) in ways {
    let (sx, sy) = (across, down).map(way => if way == 0 { 100% } else { -100% })
    // Typst misplaces the centre of what is larger than the card, so this turns about a corner.
    let copy = scale(x: sx, y: sy, origin: top + left, block(width: width, height: height, body))
    let shift(way, length) = way * (length - slip) + calc.abs(way) * length
    at(x + shift(across, width), y + shift(down, height), copy)
  }
  at(x, y, body)
}

// An outline and its reflections as one shape, which has no seams and nothing painted twice.
#let joined(node, ways, width, height, fill) = {
  let mirrored(along, way, length) = if way == 0 { along } else { (way + 1) * length - along }
  let parts = for (across, down) in ((0, 0), ..ways) {
    let points = corners(node, width, height).map(((x, y)) => (
      mirrored(x, across, width),
      mirrored(y, down, height),
    ))
    let (first, ..rest) = if calc.odd(across + down) { points.rev() } else { points }
    (curve.move(first), ..rest.map(curve.line), curve.close(mode: "straight"))
  }
  curve(fill: fill, ..parts)
}

#let background(node, card, x, y, width, height) = {
  if card == none and "gradient" not in node {
    return at(x, y, outline(node, width, height, fill: paint(node)))
  }
  let is-plain = card != none and "points" not in node and corner(node) == 0mm
  let is-opaque = node.fill.all(color => ink(node, color).components().last() == 100%)
  let runs-on = is-plain and (node.fill.len() == 1 or calc.min(width, height) <= bleed)
  let ways = mirrors(node, card, x, y, width, height)
  if is-opaque and not runs-on and "gradient" not in node {
    return reflected(ways, x, y, width, height, outline(node, width, height, fill: paint(node)))
  }
  // A gradient spans the box, and keeps its last colour beyond it.
  let fill = paint(node, relative: "parent")
  at(x, y, box(width: width, height: height, if is-plain {
    let gaps = (x, y, card.width - x - width, card.height - y - height)
    let (before, above, after, below) = gaps.map(gap => if gap < 0.1pt { 2 * bleed } else { 0pt })
    let size = (width: width + before + after, height: height + above + below)
    at(-before, -above, rect(..size, fill: fill))
  } else { at(0pt, 0pt, joined(node, ways, width, height, fill)) }))
}

// Typst clips only to a rounded box. Any other outline is filled with its content, as a pattern.
#let clipped(node, card, x, y, width, height, body) = {
  let ways = mirrors(node, card, x, y, width, height)
  if "points" not in node and (width == height or not is-circle(node)) and ways == () {
    return at(x, y, block(width: width, height: height, radius: corner(node), clip: true, at(-x, -y, body)))
  }
  // The margin holds the bleed, and keeps the next copy of the pattern out of sight.
  let margin = bleed + 1mm
  let size = (width: width + 2 * margin, height: height + 2 * margin)
  let pattern = tiling(size: size.values(), relative: "parent", at(margin - x, margin - y, body))
  let shape = at(margin, margin, joined(node, ways, width, height, pattern))
  at(x - margin, y - margin, box(..size, shape))
  // What is reported from inside a pattern is never heard.
  hide(body)
}
