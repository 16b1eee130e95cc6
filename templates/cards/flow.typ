// Works out how much room frames need. `fit` holds the scale that text is being tried at, and
// the height that percentages refer to.

#import "text.typ": breaks-to-fit, job, scaled-size, surely-fits

// Each file in frames/ has `draw`, and may say what room its content needs, with `natural-width`
// and `natural-height`. Rows, columns and groups only arrange others, and have no file.
#let drawings = for name in job.frames {
  import "frames/" + name + ".typ" as drawing
  ((name): dictionary(drawing))
}
#let measurer(node, name) = drawings.at(node.type, default: (:)).at(name, default: (..) => 0pt)

// Lengths arrive as millimetres, or as a list of one fraction.
#let resolve(value, whole) = if type(value) == array { value.first() * whole } else { value * 1mm }

#let is-set(node, side) = node.at(side, default: "auto") != "auto"
#let is-sideways(node) = calc.rem-euclid(node.at("rotate", default: 0), 180) == 90
#let padding(node) = node.at("padding", default: (0, 0, 0, 0)).map(side => side * 1mm)
#let gap(node, fit) = node.at("gap", default: 0) * calc.max(fit.scale, 0.5) * 1mm
#let gaps(node, count, fit) = gap(node, fit) * calc.max(count - 1, 0)
#let total(lengths) = lengths.sum(default: 0pt)
#let upright(node) = node + (rotate: 0, width: "auto", height: "auto")

#let natural-width(node, fit) = {
  if is-set(node, "width") { return resolve(node.width, 0pt) }
  let (_, right, _, left) = padding(node)
  let inner = if "frames" in node {
    let widths = (node.frames)().map(child => natural-width(child, fit))
    if node.type == "row" { total(widths) + gaps(node, widths.len(), fit) } else {
      calc.max(0pt, ..widths)
    }
  } else { measurer(node, "natural-width")(node, fit, is-sideways(node)) }
  inner + left + right
}

#let width-in-column(node, width, fit) = {
  if "width" not in node { width } else if node.width == "auto" {
    calc.min(width, natural-width(node, fit))
  } else { resolve(node.width, width) }
}

// Shares one line of a row. Narrow frames keep their width and wide ones give way, equally.
#let share(node, frames, widths, width, fit) = {
  let room = width - gaps(node, frames.len(), fit)
  let (hugging, growing) = ((), ())
  for (index, child) in frames.enumerate() {
    if is-set(child, "width") { room -= widths.at(index) } else if "grow" in child {
      growing.push(index)
    } else { hugging.push(index) }
  }
  let waiting = hugging.len() + growing.len()
  for index in hugging.sorted(key: index => widths.at(index)) {
    widths.at(index) = calc.max(0pt, calc.min(widths.at(index), room / waiting))
    room -= widths.at(index)
    waiting -= 1
  }
  let shares = growing.map(index => frames.at(index).grow).sum(default: 0)
  for index in growing { widths.at(index) = calc.max(0pt, room * frames.at(index).grow / shares) }
  frames.zip(widths)
}

// A row's lines, each a list of frames with their widths.
#let row-lines(node, width, fit) = {
  let wraps = node.at("wrap", default: false)
  let (lines, frames, widths, used) = ((), (), (), 0pt)
  for child in (node.frames)() {
    let wide = if is-set(child, "width") { resolve(child.width, width) } else if (
      "grow" in child and not wraps
    ) { 0pt } else { natural-width(child, fit) }
    if wraps and frames != () and used + wide > width + 0.01pt {
      lines.push(share(node, frames, widths, width, fit))
      (frames, widths, used) = ((), (), 0pt)
    }
    frames.push(child)
    widths.push(wide)
    used += wide + gap(node, fit)
  }
  lines + (share(node, frames, widths, width, fit),)
}

#let natural-height(node, width, fit) = {
  if is-set(node, "height") { return resolve(node.height, fit.whole) }
  if is-sideways(node) { return natural-width(upright(node), fit) }
  let (top, right, bottom, left) = padding(node)
  let width = calc.max(width - left - right, 0.1pt)
  let inner = if "frames" in node {
    let heights = if node.type == "row" {
      row-lines(node, width, fit).map(line => calc.max(
        0pt,
        ..line.map(((child, wide)) => natural-height(child, wide, fit)),
      ))
    } else {
      (node.frames)().map(child => natural-height(child, width-in-column(child, width, fit), fit))
    }
    if node.type == "group" { 0pt } else { total(heights) + gaps(node, heights.len(), fit) }
  } else { measurer(node, "natural-height")(node, width, fit) }
  calc.max(inner + top + bottom, node.at("min_height", default: 0) * 1mm)
}

#let last-step = 32
#let fit-at(step, height) = (scale: 1 - step / 36, whole: height)
#let height-at(step, node, width, height) = natural-height(upright(node), width, fit-at(step, height))

// Starting near the answer saves measuring a long text at a size that it plainly cannot have.
#let first-guess(node, width, height) = {
  if node.at("ems", default: 0) == 0 or not node.wrap { return 0 }
  let wanted = node.ems * node.size * node.size * node.line_height
  let room = calc.max(width.pt(), 1) * calc.max(height.pt(), 1)
  calc.clamp(int(36 - 36 * calc.sqrt(room / wanted)), 0, last-step - 1)
}

// How many steps a frame's content must shrink by to fit, or the last if it never does.
#let steps-to-fit(node, width, height) = {
  if "blocks" not in node and node.type not in ("row", "column") { return 0 }
  let (top, right, bottom, left) = padding(node)
  let room = (width - left - right, height - top - bottom)
  if "min_height" not in node and surely-fits(node, ..room) { return 0 }
  let (too-large, enough, step, tries) = (-1, last-step, first-guess(node, ..room), 0)
  if "line_ems" in node and node.wrap and "min_height" not in node {
    let fits(step) = breaks-to-fit(node, ..room, scaled-size(node, fit-at(step, height).scale))
    let sure = range(step, last-step).find(fits)
    if sure == 0 { return 0 }
    if sure != none { (enough, step) = (sure, sure - 1) }
  }
  while true {
    let needed = height-at(step, node, width, height)
    if needed - height < 0.05pt { enough = step } else { too-large = step }
    if enough - too-large <= 1 { return enough }
    tries += 1
    // Text takes room as the square of its size. Where that misleads, halving takes over.
    let guess = if tries > 3 { calc.quo(too-large + enough, 2) } else {
      int(calc.round(36 - (36 - step) * calc.sqrt(height / calc.max(needed, 1pt))))
    }
    step = calc.clamp(guess, too-large + 1, enough - 1)
  }
}
