// Shadows, and pictures that are masked, tinted or faded.

#import "shapes.typ": at, bleed, corners, outline, slip
#import "svg.typ": *
#import "text.typ": ink

#let drawn(x, y, area, body) = at(x + area.x, y + area.y, svg(area, body))

#let shadow-offset(node) = node.at("shadow_offset", default: (0.4, 0.4)).map(way => way * 1mm)
#let shadow-blur(node) = node.at("shadow_blur", default: 0) * 1mm

#let cast(node, x, y, width, height, body) = {
  let ((dx, dy), blur) = (shadow-offset(node), shadow-blur(node))
  let area = around(width, height, 1.5 * blur)
  if blur > 0pt {
    let spread = tag("feGaussianBlur", stdDeviation: blur / 2)
    let filter = tag("filter", spread, id: "blur", filterUnits: "userSpaceOnUse", ..area)
    body = filter + tag("g", body, filter: "url(#blur)")
  }
  drawn(x + dx, y + dy, area, body)
}

// A true blur is drawn as pixels for every card of a PDF, which is slow. A rectangle or an ellipse
// has faint copies instead, each smaller than the last.
#let feathered(node, width, height, color, blur) = {
  let (steps, full) = (20, color.components().last() / 100%)
  let clear(step) = 1 - full * calc.pow(calc.sin(90deg * step / steps), 2)
  for step in range(steps) {
    let grown = 1.2 * blur * (1 - (2 * step + 1) / steps)
    let radii = (node.at("radius", default: 0),).flatten()
    let radius = radii.map(each => calc.max(0, each + grown.mm(), (grown + blur).mm() * 0.9))
    let layer = node + (radius: if radius.len() == 1 { radius.first() } else { radius })
    let fill = rgb(..color.components(alpha: false), 100% - clear(step + 1) / clear(step) * 100%)
    if calc.min(width, height) + 2 * grown > 0pt {
      at(-grown, -grown, outline(layer, width + 2 * grown, height + 2 * grown, fill: fill))
    }
  }
}

#let shape-shadow(node, x, y, width, height) = {
  let (color, (dx, dy)) = (ink(node, node.shadow), shadow-offset(node))
  if shadow-blur(node) == 0pt { return at(x + dx, y + dy, outline(node, width, height, fill: color)) }
  if "points" not in node {
    let layers = feathered(node, width, height, color, shadow-blur(node))
    return at(x + dx, y + dy, box(width: width, height: height, layers))
  }
  let shape = tag("polygon", points: corners(node, width, height), fill: color.to-hex())
  cast(node, x, y, width, height, shape)
}

// `spot` is where the picture lies in its frame, and `flip` holds -1 for an axis that is reversed.
#let retouched(node, width, height, spot, flip, clip) = {
  let whole = around(width, height, 0pt)
  let (dx, dy) = (2 * spot.x + spot.width, 2 * spot.y + spot.height)
  let turn = matrix(flip.x, 0, 0, flip.y, dx * (1 - flip.x) / 2, dy * (1 - flip.y) / 2)
  let parts = embedded(node.file, id: "picture", transform: turn, ..spot)
  let body = tag("use", href: "#picture")
  if "tint" in node {
    let wash = tag("g", silhouette("tint", whole, body, node.tint), style: "mix-blend-mode:multiply")
    body = tag("g", body, wash, style: "isolation:isolate")
  }
  if "mask" in node {
    parts += mask("mask", whole, embedded(node.mask, ..whole), by: node.mask_by)
    body = tag("g", body, mask: "url(#mask)")
  }
  if clip {
    parts += tag("clipPath", tag("polygon", points: corners(node, width, height)), id: "shape")
    body = tag("g", body, clip-path: "url(#shape)")
  }
  tag("defs", parts, tag("g", body, id: "retouched"))
}

// Copies that can be seen through must neither overlap nor part, so they meet at hard edges.
#let mirrored(ways, width, height) = for (index, (across, down)) in ((0, 0), ..ways).enumerate() {
  let axis(way, length) = {
    let grown = 1 + 2 * slip / length
    if way == 0 { (grown, -slip) } else { (-grown, (way + 1) * length + slip) }
  }
  let ((sx, dx), (sy, dy)) = (axis(across, width), axis(down, height))
  let cell = (x: across * width, y: down * height, width: width, height: height)
  let id = "cell" + str(index)
  tag("clipPath", tag("rect", shape-rendering: "crispEdges", ..cell), id: id)
  let copy = tag("use", href: "#retouched", transform: matrix(sx, 0, 0, sy, dx, dy))
  tag("g", copy, clip-path: "url(#" + id + ")")
}

#let picture-with-effects(node, x, y, width, height, spot, flip, clip, ways) = {
  let parts = retouched(node, width, height, spot, flip, clip)
  let (whole, body) = (around(width, height, 0pt), tag("use", href: "#retouched"))
  if "shadow" in node and node.at("fill", default: none) == none {
    let color = ink(node, node.shadow).to-hex()
    cast(node, x, y, width, height, parts + silhouette("shadow", whole, body, color))
  }
  if ways != () { (whole, body) = (around(width, height, bleed + 1mm), mirrored(ways, width, height)) }
  let opacity = node.at("opacity", default: 1) * if "faded" in node { 0.18 } else { 1 }
  drawn(x, y, whole, parts + tag("g", body, opacity: opacity))
}
