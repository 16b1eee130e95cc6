// Sets a text frame. Authors' words arrive as JSON strings and are never read as markup.

#import "svg.typ": around, embedded, silhouette, svg, tag

#let job = json(sys.inputs.job)

#let ink(node, color) = if "opacity" in node {
  rgb(color).transparentize(100% - node.opacity * 100%)
} else { rgb(color) }

// An icon is thickened, as letters are by a stroke, with copies of it set in a ring.
#let restyled(file, look) = {
  let (width, height) = measure(image(file, height: look.size))
  let spread = look.at("spread", default: 0pt)
  let area = around(width, height, spread)
  let picture = embedded(file, id: "icon", width: width, height: height)
  let body = if "underlay" not in look { tag("g", picture, opacity: look.opacity) } else {
    let ring = range(if spread > 0pt { 12 } else { 0 }).map(turn => {
      tag("use", href: "#icon", x: spread * calc.cos(turn * 30deg), y: spread * calc.sin(turn * 30deg))
    })
    silhouette("ink", area, picture + ring.join(), look.underlay.to-hex())
  }
  box(width: width, height: height, place(top + left, dx: -spread, dy: -spread, svg(area, body)))
}

// A `look` is none, or has the `size` of the text and either its `opacity`, or the colour of an
// `underlay` and how far that has `spread`. Text that is only measured is "unseen".
#let icon(file, look) = if look == "unseen" {
  let (width, height) = measure(image(file, height: 10pt))
  box(baseline: 0.15em, width: (width / height + 0.08) * 1em, height: 1em)
} else {
  let body = if look == none { image(file, height: 1em) } else { restyled(file, look) }
  box(baseline: 0.15em, inset: (x: 0.04em), body)
}

#let marks = (
  strong: text.with(weight: 700),
  em: emph,
  s: strike,
  code: text.with(font: "DejaVu Sans Mono", size: 0.88em),
  keep: body => body,
  sup: super.with(typographic: false, size: 0.65em, baseline: -0.33em),
  sub: sub.with(typographic: false, size: 0.65em, baseline: 0.15em),
  small_caps: smallcaps,
)

// Ties a number to the icon after it. A box would do as well, but takes a layout of its own.
#let glued((..amount, sign)) = {
  let last = amount.last()
  let is-spaced = type(last) == str and last.ends-with(" ")
  if is-spaced { amount.last() = last.trim() + "\u{a0}" } else { amount.push("\u{2060}") }
  (..amount, sign)
}

#let tone(look, color) = if look in (none, "unseen") { rgb(color) } else {
  look.at("underlay", default: ink(look, color))
}

// `split` lists the words that are too wide for the frame, and so may break anywhere.
#let runs(items, split, look) = for run in items {
  if type(run) == str {
    if split == () { run } else {
      for (index, word) in run.split(" ").enumerate() {
        if index > 0 { " " }
        if split.any(wide => wide in word) { word.clusters().join(h(0.001pt)) } else { word }
      }
    }
  } else if "icon" in run { icon(run.icon, look) } else if "break" in run { linebreak() } else {
    let body = runs(if run.mark == "keep" { glued(run.runs) } else { run.runs }, split, look)
    if run.mark != "color" { (marks.at(run.mark))([#body]) } else {
      text(fill: tone(look, run.color), [#body])
    }
  }
}

#let styled(node, size, body, look: none) = text(
  font: job.fonts.at(node.font),
  dir: if "rtl" in node { rtl } else { ltr },
  size: size,
  fill: tone(look, node.color),
  weight: if node.bold { 700 } else { 400 },
  style: if node.italic { "italic" } else { "normal" },
  tracking: node.tracking * size,
  if "small_caps" in node { smallcaps([#body]) } else { body },
)

#let paragraphs(node, size, split, look) = {
  let leading = (node.line_height - 1) * size
  set par(leading: leading, justify: node.align == "justify", linebreaks: "simple")
  set align((left: start, center: center, right: right, justify: start).at(node.align))
  let blocks = (node.blocks)().map(part => {
    if "rule" in part { return line(length: 100%, stroke: 0.4pt + tone(look, node.color)) }
    let body = par(runs(part.runs, split, look))
    if "depth" in part {
      grid(
        columns: (part.depth * 1.3 * size, 1fr),
        align: (end, start),
        pad(x: 0.35 * size, box(width: 3 * size, part.marker)),
        body,
      )
    } else { body }
  })
  styled(node, size, look: look, if blocks.len() == 1 { blocks.first() } else {
    stack(spacing: leading + 0.35 * size, ..blocks.map(part => block(width: 100%, part)))
  })
}

// `ems` and `widest` are widths that the text, and any word in it, is known not to pass.
#let is-one-line(node, width, size) = "ems" in node and node.breaks == 0 and node.ems * size < width

#let surely-fits(node, width, height) = {
  if "ems" not in node { return false }
  let size = node.size * 1pt
  if node.widest * size >= width { return false }
  // Every line but a paragraph's last is full to within one word.
  let lines = 1 + node.breaks + int(node.ems * size / (width - node.widest * size))
  lines * (calc.max(node.line_height, 1) + 0.02) * size < height
}

// The same at any size, by breaking lines as if each word were as wide as it can be.
#let breaks-to-fit(node, width, height, size) = {
  if node.widest * size >= width { return false }
  let ((space, paragraphs), room) = ((node.line_ems)(), width / size - 0.05)
  let lines = paragraphs.len()
  for words in paragraphs {
    let used = -space
    for word in words {
      used += space + word
      if used > room { (lines, used) = (lines + 1, word) }
    }
  }
  let leading = calc.max(node.line_height, 1) - 1
  (lines * (1.02 + leading) - leading) * size < height
}

#let text-height(node, width, size, split) = {
  if is-one-line(node, width, size) and not node.has_icons { return size }
  measure(paragraphs(node, size, split, "unseen"), width: width).height
}

#let scaled-size(node, scale) = calc.max(node.size * scale, node.floor) * 1pt

#let text-width(node, size) = calc.max(0pt, ..(node.blocks)().map(part => {
  if "rule" in part { return 0pt }
  let words = measure(styled(node, size, runs(part.runs, (), none))).width
  words + part.at("depth", default: 0) * 1.3 * size + 0.01pt
}))

// The size at which no word is wider than the frame, and the words that still are at the floor.
// `measure` cannot tell: an over-wide word just hangs out of its line.
#let fit-words(node, width, scale) = {
  let size = scaled-size(node, scale)
  if "ems" in node and (if node.wrap { node.widest } else { node.ems }) * size < width {
    return (size, ())
  }
  let floor = node.floor * 1pt
  let split = ()
  if not node.wrap {
    let whole = text-width(node, size)
    if whole > width + 0.02pt { size = calc.max(floor, size * (width / whole) * 0.995) }
  }
  for (word, letters, bold, depth) in (node.words)() {
    if (letters * (1.1 + node.tracking) + 1.3 * node.depth) * size < width { break }
    let shown = if bold { text(weight: 700, word) } else { word }
    let wide = measure(styled(node, size, shown)).width + depth * 1.3 * size
    if wide > width + 0.02pt {
      size = size * (width / wide) * 0.995
      if size < floor {
        size = floor
        split.push(word)
      }
    }
  }
  (size, split)
}
