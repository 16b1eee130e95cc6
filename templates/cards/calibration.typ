// A cross at the centre of the front, and scales at the centre of the back to read it against.

#let job = json(bytes(sys.inputs.job))
#let (width, height) = job.paper.map(side => side * 1mm)

#set page(width: width, height: height, margin: 20mm)
#set text(font: "Fira Sans", size: 11pt)

// Lengths are millimetres from the centre of the page.
#let rule(from, to, weight) = place(top + left, line(
  start: (width / 2 + from.at(0) * 1mm, height / 2 + from.at(1) * 1mm),
  end: (width / 2 + to.at(0) * 1mm, height / 2 + to.at(1) * 1mm),
  stroke: weight,
))
#let words(x, y, size, body) = place(center + horizon, dx: x * 1mm, dy: y * 1mm, text(size, body))

#page(background: {
  rule((-45, 0), (45, 0), 0.7pt)
  rule((0, -45), (0, 45), 0.7pt)
  rule((-50, 70), (50, 70), 0.4pt)
  for x in range(-50, 51, step: 10) { rule((x, 68), (x, 70), 0.4pt) }
  words(0, 75, 9pt)[This ruler should be 100 mm long. If it is not, print at 100%.]
})[
  = Line up your printer's two sides

  + Print this at 100% on both sides of one sheet, flipping on the #job.flip edge.
  + Turn the sheet over, and hold it up to a light.
  + Read where this cross shows through the two scales, X and then Y.
  + Print cards with those numbers, as in `--backs duplex --offset 1.5,-0.5`.
]

#page(background: {
  for half in range(-20, 21) {
    let (x, y) = (half / 2, half / 2)
    let long = if calc.rem(half, 4) == 0 { 5 } else if calc.even(half) { 3.5 } else { 2 }
    rule((x, -30), (x, -30 + long), 0.25pt)
    rule((-30, y), (-30 + long, y), 0.25pt)
    if calc.rem(half, 4) == 0 {
      let label = str(int(half / 2))
      words(x, -32.5, 5pt, rotate(-90deg, label))
      words(-32.5, y, 5pt, label)
    }
  }
  words(-14, -28, 12pt)[*X*]
  words(-28, 14, 12pt)[*Y*]
})[
  = Read this side against the light

  The upright line of the cross gives X, and the level line gives Y, in millimetres.
]
