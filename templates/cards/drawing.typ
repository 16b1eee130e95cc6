// What the frames share: placing, reporting, pictures and the bleed.

#import "text.typ": job

#let report(node, ..facts) = place([#metadata((frame: node.frame, ..facts.named()))<report>])
#let at(x, y, body) = place(top + left, dx: x, dy: y, body)
#let fraction = (left: 0, top: 0, justify: 0, center: 0.5, middle: 0.5, right: 1, bottom: 1)

#let corner(node) = if node.at("shape", default: none) == "circle" { 50% } else {
  node.at("radius", default: 0) * 1mm
}

#let picture(node, width, height, clip: false) = {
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
  let y = (height - down) * fraction.at(node.at("valign", default: "middle"))
  let file = if job.stand_ins { node.at("stand_in", default: node.file) } else { node.file }
  let drawn = box(width: across, height: down, image(file, width: 100%, height: 100%, fit: "stretch"))
  block(width: width, height: height, radius: corner(node), clip: clip, {
    at((width - across) / 2, y, drawn)
    if "faded" in node {
      let veil = rect(width: across, height: down, outset: 0.5pt, fill: white.transparentize(18%))
      at((width - across) / 2, y, veil)
    }
  })
}

// Which of the card's edges a frame lies against: left, top, right and bottom.
#let edges(card, x, y, width, height) = {
  let gaps = (x, y, card.width - x - width, card.height - y - height)
  gaps.map(gap => calc.abs(gap) < 0.1pt)
}

// Carries something out into the bleed as its own reflection, so that the card itself is unchanged.
#let reflected(card, x, y, width, height, body) = {
  if card != none {
    let (before, above, after, below) = edges(card, x, y, width, height)
    // The copies slip under the original, or a hairline would show between them.
    let ways(near, far, length) = (0pt,) + if near { (0.3pt - length,) } + if far { (length - 0.3pt,) }
    for dx in ways(before, after, width) {
      for dy in ways(above, below, height) {
        let (across, down) = (dx, dy).map(shift => if shift == 0pt { 100% } else { -100% })
        let copy = scale(x: across, y: down, block(width: width, height: height, body))
        if (dx, dy) != (0pt, 0pt) { at(x + dx, y + dy, copy) }
      }
    }
  }
  at(x, y, body)
}
