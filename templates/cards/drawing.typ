// What the frames share: placing, reporting and pictures.

#import "effects.typ": picture-with-effects
#import "shapes.typ": at, corner, mirrors, reflected
#import "text.typ": job

#let report(node, ..facts) = place([#metadata((frame: node.frame, ..facts.named()))<report>])
#let fraction = (left: 0, top: 0, justify: 0, center: 0.5, middle: 0.5, right: 1, bottom: 1)

// Where a picture starts, so that its focus is as near to the middle as leaves no gap.
#let focused(share, room, length) = {
  if length <= room { (room - length) / 2 } else {
    calc.max(room - length, calc.min(0pt, room / 2 - share * length))
  }
}

// With a `card`, a picture at its edge runs on into the bleed.
#let picture(node, x, y, width, height, clip: false, card: none) = {
  let stretch = (width / height) / node.aspect
  let mode = if node.fit != "auto" { node.fit } else if 0.6 < stretch and stretch < 1.7 {
    "cover"
  } else { "contain" }
  let (across, down) = if mode == "stretch" { (width, height) } else if (
    (mode == "cover") == (stretch > 1)
  ) { (width, width / node.aspect) } else { (height * node.aspect, height) }
  if "pixels" in node {
    let dpi = calc.min(node.pixels.at(0) / across.inches(), node.pixels.at(1) / down.inches())
    if dpi < job.least_dpi { report(node, dpi: dpi, pixels: node.pixels) }
  }
  let dx = (width - across) / 2
  let dy = (height - down) * fraction.at(node.at("valign", default: "middle"))
  let way = node.at("flip", default: "none")
  let flip = (
    x: if way in ("horizontal", "both") { -1 } else { 1 },
    y: if way in ("vertical", "both") { -1 } else { 1 },
  )
  if "focus" in node and mode == "cover" {
    let (fx, fy) = node.focus.zip(flip.values()).map(((share, sign)) => 0.5 + sign * (share - 0.5))
    (dx, dy) = (focused(fx, width, across), focused(fy, height, down))
  }
  let ways = if card == none { () } else { mirrors(node, card, x, y, width, height) }
  if "has_effects" in node or (ways != () and "is_translucent" in node) {
    let spot = (x: dx, y: dy, width: across, height: down)
    return picture-with-effects(node, x, y, width, height, spot, flip, clip, ways)
  }
  let file = node.at("stand_in", default: node.file)
  let drawn = box(width: across, height: down, image(file, width: 100%, height: 100%, fit: "stretch"))
  if way != "none" {
    let turned = scale(x: flip.x * 100%, y: flip.y * 100%, origin: top + left, drawn)
    drawn = move(dx: across * (1 - flip.x) / 2, dy: down * (1 - flip.y) / 2, turned)
  }
  let body = block(width: width, height: height, radius: corner(node), clip: clip, {
    at(dx, dy, drawn)
    if "faded" in node {
      at(dx, dy, rect(width: across, height: down, outset: 0.5pt, fill: white.transparentize(18%)))
    }
  })
  reflected(ways, x, y, width, height, body)
}
