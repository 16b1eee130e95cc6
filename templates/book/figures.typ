// Places the pictures, cards and maps that `plates.py` has drawn.

#import "views.typ": view

#let plate-image(plate, ..size) = image(plate.file, page: plate.at("page", default: 1), ..size)

#let set-plate(plate, width) = if "view" in plate {
  set text(font: plate.fonts, style: "normal")
  scale(width / (plate.width * 1mm) * 100%, reflow: true, view(plate.view))
} else {
  let drawn = plate-image(plate, width: width, height: width / plate.aspect)
  if plate.at("cut", default: none) != "rectangle" { box(drawn) } else {
    box(radius: width * calc.min(1 / 24, 3 / plate.width), clip: true, stroke: 0.4pt + luma(110), drawn)
  }
}

#let set-legend(plate) = {
  set text(font: plate.fonts, size: 8pt)
  let entries = plate.legend.map(entry => (scale(66%, reflow: true, view(entry.sample)), entry.meaning))
  let count = if plate.legend.any(entry => entry.meaning.len() > 70) { 2 } else { 3 }
  if plate.caption != "" { block(above: 2.5mm, plate.caption) }
  block(above: 3mm, grid(columns: (auto, 1fr) * count, column-gutter: 2mm, row-gutter: 1.2mm, align: horizon + start, ..entries.flatten()))
}

// Side by side, and all shrunk alike to fit. Each is a plate and its caption.
#let plate-row(row, tallest) = layout(room => {
  let gap = 3mm
  let widths = row.map(((plate, _)) => if plate.share != none { plate.share * room.width } else {
    calc.min(plate.width * 1mm, room.width, tallest * plate.aspect)
  })
  let heights = row.zip(widths).map((((plate, _), width)) => width / plate.aspect)
  let shrink = calc.min(1, (room.width - gap * (row.len() - 1)) / widths.sum(), 1.5 * tallest / calc.max(..heights))
  let widths = widths.map(width => width * shrink)
  let has-captions = row.any(((_, caption)) => caption != none)
  align(center, grid(
    columns: if row.len() == 1 { (1fr,) } else { widths },
    column-gutter: gap,
    row-gutter: 2mm,
    align: (_, y) => center + if y == 0 { bottom } else { top },
    ..row.zip(widths).map((((plate, _), width)) => set-plate(plate, width)),
    ..if has-captions { row.map(((_, caption)) => caption) },
  ))
  for (plate, _) in row { if "legend" in plate { set-legend(plate) } }
})
