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

#let shape-shadow(node, x, y, width, height) = {
  let (color, (dx, dy)) = (ink(node, node.shadow), shadow-offset(node))
  if shadow-blur(node) == 0pt { return at(x + dx, y + dy, outline(node, width, height, fill: color)) }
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
