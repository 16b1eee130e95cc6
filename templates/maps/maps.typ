// Sets one map: a page with its plan and legend, then its sheets. Lengths arrive in millimetres.

#import "views.typ": centred, view

#let job = json(sys.inputs.job)
#let ink = rgb(job.ink)
#let (margin, overlap) = (job.margin * 1mm, job.overlap * 1mm)
#let hairline = 0.3pt + ink
#let dashed = (paint: ink, thickness: 0.4pt, dash: "dashed")

#set text(font: job.fonts.sans, size: 9.5pt, fill: ink, lang: job.language, fallback: false)

#let ruler = box(height: 2mm, width: 50mm, {
  place(bottom, line(length: 100%, stroke: hairline))
  for tick in range(6) { place(dx: tick * 10mm, line(angle: 90deg, length: 2mm, stroke: hairline)) }
})

#let disc(number) = box(fill: ink, radius: 2mm, inset: (x: 1.4mm, y: 0.9mm), text(
  size: 7.5pt,
  fill: white,
  weight: 700,
  str(number),
))

#let (plan-width, plan-height) = job.paper.map(side => side * 1mm)
#let plan-page() = page(width: plan-width, height: plan-height, margin: (x: margin, y: 14mm), {
  set par(spacing: 3mm)
  let serif = text.with(font: job.fonts.serif)
  par(serif(24pt, job.title) + h(1fr) + serif(12pt, emph(job.game)))
  line(length: 100%, stroke: 0.8pt + ink)
  par(job.caption)
  align(center, block(above: 5mm, below: 6mm, box({
    view(job.plan)
    for (index, window) in if job.windows.len() > 1 { job.windows.enumerate() } else { () } {
      let (x, y, x-end, y-end) = window.map(length => length * 1mm / job.times)
      let edge(angle, length) = place(top + left, dx: x, dy: y, line(
        angle: angle,
        length: length,
        stroke: dashed,
      ))
      if x > 0mm { edge(90deg, y-end - y) }
      if y > 0mm { edge(0deg, x-end - x) }
      place(top + left, dx: x - 2mm, dy: y - 1.8mm, disc(index + 1))
    }
  })))
  let count = if job.legend.any(entry => entry.meaning.len() > 70) { 2 } else { 3 }
  grid(
    columns: (auto, 1fr) * count,
    column-gutter: 2.5mm,
    row-gutter: 2mm,
    align: horizon,
    ..job.legend.map(entry => (view(entry.sample), text(size: 9pt, entry.meaning))).flatten(),
  )
  v(3mm)
  if job.advice != "" { par(job.advice) }
  par(ruler + h(2mm) + text(size: 8pt, job.ruler))
})

#if job.plan != none { plan-page() }

#for sheet in job.sheets {
  let (paper-width, paper-height) = job.sheet_paper.map(side => side * 1mm)
  let (width, height) = (sheet.view.width * 1mm, sheet.view.height * 1mm)
  let stroke-from(x, y, angle, length, stroke) = place(dx: x, dy: y, line(
    angle: angle,
    length: length,
    stroke: stroke,
  ))
  page(width: paper-width, height: paper-height, margin: margin, {
    place(view(sheet.view))
    place(dx: 3mm, dy: -5mm, text(size: 8pt, sheet.title))
    place(dx: 3mm, dy: height + 2.5mm, ruler)
    if width > 150mm { place(dx: 55mm, dy: height + 2.5mm, text(size: 7pt, job.ruler)) }
    for x in (0mm, width) { for y in (-5mm, height + 1mm) { stroke-from(x, y, 90deg, 4mm, hairline) } }
    for y in (0mm, height) { for x in (-5mm, width + 1mm) { stroke-from(x, y, 0deg, 4mm, hairline) } }
    // The next sheet's cut edge lies along a dashed line, and hides it.
    if sheet.right != none {
      stroke-from(width - overlap, -5mm, 90deg, height + 10mm, dashed)
      centred(width - overlap / 2, -3.2mm, disc(sheet.right))
    }
    if sheet.below != none {
      stroke-from(-5mm, height - overlap, 0deg, width + 10mm, dashed)
      centred(-3.2mm, height - overlap / 2, disc(sheet.below))
    }
  })
}
