// Sets errata or a supplement: a heading, then topics of short entries.

#import "words.typ": *
#import "cover.typ": credits

#let leaflet = job.leaflet

#show: in-book
#set page(
  columns: if leaflet.pair_titles == () { column-count } else { 1 },
  footer: context emph(text(9pt, breakable(job.title + ": " + leaflet.subtitle)))
    + h(1fr)
    + sans(str(here().page())),
)

#place(top, scope: "parent", float: true, clearance: 7mm, block(
  width: 100%,
  inset: (bottom: 3mm),
  stroke: (bottom: 1pt + accent),
  {
    par(leading: 0.45em, text(26pt, breakable(job.title)))
    block(above: 4mm, text(17pt, fill: accent, emph(leaflet.subtitle)))
    if job.imprint.byline != () { block(above: 4mm, sans(breakable(job.imprint.byline.join("  ·  ")))) }
  },
))

#for part in leaflet.preface { block(spacing: 0.9em, set-part(part)) }

#let set-pairs(pairs) = block(above: 0.7em, breakable: repr(pairs).len() > 3000, table(
  columns: (1fr, 1fr),
  stroke: (x, y) => (left: if x == 1 { 0.4pt + faint }),
  inset: (x, y) => (left: x * 0.8em, right: 0.8em, y: 0.35em),
  table.header(..leaflet.pair_titles.map(title => sans(fill: accent, title))),
  ..pairs.join().map(side => [#runs(side)]),
))

#for topic in leaflet.topics {
  block(sticky: true, above: 2em, below: 0.9em, text(17pt, fill: accent, breakable(topic.title)))
  for entry in topic.entries {
    if entry.title != () {
      let rule = box(width: 1fr, baseline: -0.3em, line(length: 100%, stroke: 0.4pt + faint))
      let title = text(12pt, weight: 700, runs(entry.title))
      block(sticky: true, above: 1.5em, below: 0.7em, par(title + h(0.6em) + rule))
    }
    for (index, part) in entry.parts.enumerate() {
      let is-last = index == entry.parts.len() - 1 and entry.pairs == ()
      set-part(part, sticky: entry.parts.len() <= 12 and not is-last)
    }
    if entry.pairs != () { set-pairs(entry.pairs) }
  }
}

#credits(job.imprint)
