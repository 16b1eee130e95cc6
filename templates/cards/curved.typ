// Sets text a letter at a time, along an arc that spans its frame.

#import "shapes.typ": at
#import "text.typ": runs, scaled-size, styled

// Each letter or icon as a run of its own, inside the marks that it had.
#let letters(items) = for run in items {
  if type(run) == str { run.replace(" ", "\u{a0}").clusters() } else if "break" in run {
    ("\u{a0}",)
  } else if "runs" not in run { (run,) } else if run.mark == "keep" { letters(run.runs) } else {
    (letters(run.runs) + ()).map(letter => run + (runs: (letter,)))
  }
}

// Each letter with its start and its width, in ems. Measuring pairs keeps their kerning.
#let spaced(node) = {
  let all = (node.blocks)().map(part => letters(part.at("runs", default: ())) + ()).join(("\u{a0}",))
  let ems(..some) = measure(styled(node, 10pt, [#runs(some.pos(), (), none)])).width / 10pt
  let (end, places) = (0, ())
  for (index, letter) in all.enumerate() {
    let before = all.slice(calc.max(index - 1, 0), index)
    end += ems(..before, letter) - ems(..before)
    places.push((letter, end - ems(letter), ems(letter)))
  }
  (places, end)
}

// Letters are spaced at this depth below their outer edge, in ems.
#let depth = 0.6

#let arc(node, width, scale) = {
  let (places, ems) = spaced(node)
  let turn = calc.abs(node.curve) * 1deg
  let radius = width / 2 / calc.sin(calc.min(turn, 180deg) / 2)
  let largest = radius * turn.rad() / (ems + depth * turn.rad())
  let size = calc.max(calc.min(scaled-size(node, scale), largest), node.floor * 1pt)
  let per-em = size / calc.max(radius - depth * size, 1pt) * 1rad
  (
    places: places.map(((letter, start, wide)) => (letter, (start + (wide - ems) / 2) * per-em, wide)),
    radius: radius,
    size: size,
    height: radius - (radius - size) * calc.cos(calc.min(ems * per-em / 2, 180deg)),
    excess: (size - largest) * ems,
  )
}

#let along(arc, node, width, height, look) = {
  let (size, sign) = (arc.size, if node.curve > 0 { 1 } else { -1 })
  let centre = if node.curve > 0 { arc.radius } else { height - arc.radius }
  let reach = arc.radius - size / 2
  for (letter, angle, wide) in arc.places {
    let words = styled(node, size, runs((letter,), (), look), look: look)
    let body = box(width: wide * size + 0.01pt, height: size, words)
    let (x, y) = (width / 2 + reach * calc.sin(angle), centre - sign * reach * calc.cos(angle))
    at(x - wide * size / 2, y - size / 2, rotate(sign * angle, body))
  }
}
