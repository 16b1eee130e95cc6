// Sets the sheet on which players mark statuses and counters.

#import "words.typ": *

#let sheet = job.sheet

#set document(title: sheet.game + ": " + sheet.title, date: none)
#show: in-book
#set page(margin: 16mm, columns: column-count)

#place(top, scope: "parent", float: true, clearance: 7mm, block(
  width: 100%,
  inset: (bottom: 3mm),
  stroke: (bottom: 1pt + accent),
  {
    par(text(26pt, fill: accent, sheet.title) + h(1fr) + text(14pt, emph(breakable(sheet.game))))
    block(above: 4mm, sans(sheet.instructions))
  },
))

#let tick(label, marked: false, side: 5.2mm) = box(
  height: side,
  baseline: side / 2 - 0.33em,
  radius: 1pt,
  stroke: 0.6pt + ink,
  fill: if marked { faint.lighten(35%) },
  ..if label.len() <= 2 { (width: side) } else { (inset: (x: 1.6mm)) },
  align(center + horizon, sans(fill: ink.lighten(if marked { 0% } else { 25% }), label)),
)

#let set-status(status) = block(
  width: 100%,
  spacing: 0pt,
  breakable: status.boxes.len() > 100,
  inset: (y: 1.5mm),
  stroke: (bottom: 0.3pt + faint),
  {
    let boxes = status.boxes.map(each => tick(each.label, marked: each.marked))
    let name = breakable(status.name) + if status.note != "" { linebreak() + sans(status.note) }
    if status.boxes.map(each => each.label.len() + 3).sum(default: 0) > 34 {
      block(inset: (top: 1mm), below: 2mm, name)
      par(leading: 1.2mm, boxes.join(h(1mm, weak: true) + sym.zws))
    } else {
      let blank = rect(width: 38mm, height: 9mm, radius: 1pt, stroke: 0.6pt + ink)
      let marks = if boxes == () { blank } else { boxes.join(h(1mm)) }
      grid(columns: (1fr, auto), gutter: 2mm, align: horizon, name, marks)
    }
    for reminder in status.reminders {
      block(above: 1.8mm, inset: (bottom: 0.8mm), grid(
        columns: (5mm, 1fr),
        circle(radius: 1.4mm, stroke: 0.6pt + accent), sans(runs(reminder, links: false)),
      ))
    }
  },
)

#for group in sheet.groups {
  block(sticky: true, above: 8mm, below: 2mm, text(15pt, fill: accent, group.title))
  for status in group.statuses { set-status(status) }
}
