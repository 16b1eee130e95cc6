// Sets Markdown that has headings, tables and quotations as well as the journal's blocks.

#import "words.typ": *

#let letters(items) = items.map(run => if type(run) == str { run.len() } else { letters(run.at("runs", default: ())) }).sum(default: 0)

#let set-table(part) = {
  let aligns = part.aligns.map(name => (left: left, center: center, right: right).at(name, default: start))
  let (head, ..rows) = part.rows
  // A column of prose takes the width that the others leave, if only one has any.
  let lengths = range(head.len()).map(x => calc.max(..part.rows.map(row => letters(row.at(x)))))
  let wordiest = if lengths.filter(length => length > 40).len() == 1 { lengths.position(length => length > 40) }
  // A live value's line ends. Typst would stretch the line before one.
  show "\u{2028}": linebreak()
  // A long table may run on to the next page, under its heading again.
  block(spacing: 1.3em, width: 100%, breakable: rows.len() > 12, sans(table(
    columns: range(head.len()).map(x => if x == wordiest { 1fr } else { auto }),
    align: (x, _) => aligns.at(x) + top,
    inset: (x: 0.55em, y: 0.5em),
    stroke: (_, y) => (bottom: if y == 0 { 0.8pt + accent } else { 0.3pt + faint }),
    table.header(..head.map(cell => text(weight: 700, fill: accent, runs(cell)))),
    ..rows.join(default: ()).map(cell => table.cell(breakable: repr(cell).len() > 1500, runs(cell))),
  )))
}

#let set-block(part) = if "rows" in part { set-table(part) } else if "heading" in part {
  let mark = label("heading-" + str(part.id))
  if part.heading == 0 [#metadata(none)#mark] else [#heading(level: part.heading, runs(part.runs))#mark]
} else if "depth" in part { block(spacing: 0.75em, blocks((part,))) } else { blocks((part,)) }

#let set-document(items) = {
  let quoted = ()
  for part in items + (none,) {
    if part != none and "quoted" in part {
      quoted.push(part)
      continue
    }
    if quoted != () {
      block(
        width: 100%,
        spacing: 1.3em,
        breakable: repr(quoted).len() > 3000,
        inset: (x: 1em, y: 0.9em),
        stroke: (left: 2pt + accent),
        fill: if not job.low_ink { tint },
        quoted.map(set-block).join(),
      )
      quoted = ()
    }
    if part != none { set-block(part) }
  }
}

#let in-document(body) = {
  set par(leading: 0.62em, spacing: 1em)
  // An icon takes no more room than a capital, so that lines stay even and level with their markers.
  show <icon>: it => box(inset: (x: 0.05em, top: -0.16em, bottom: -0.14em), it.body)
  show heading: it => block(sticky: true, above: if it.level == 1 { 22pt } else { 16pt }, below: 9pt, {
    if it.level == 1 { text(19pt, weight: 400, fill: accent, it.body) } else if it.level == 2 {
      text(13pt, weight: 700, it.body)
    } else { text(11pt, weight: 700, emph(it.body)) }
  })
  body
}
