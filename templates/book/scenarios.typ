// Sets a sheet for each scenario: its map, then its set-up beside its goal and its own rules.

#import "document.typ": *

#set document(title: job.title, date: none)
#show: in-book
#show: in-document
#set page(margin: (x: (paper-width - job.room.first() * 1mm) / 2, y: 15mm))

#for sheet in job.sheets {
  pagebreak(weak: true)
  block(width: 100%, inset: (bottom: 3mm), below: 4mm, stroke: (bottom: 1pt + accent), {
    heading(text(26pt, breakable(sheet.title)))
    block(above: 4mm, sans(sheet.players) + h(1fr) + emph(breakable(job.title)))
  })
  text(12pt, emph(set-document(sheet.text)))
  if sheet.figures != () { blocks(((runs: sheet.figures),)) }
  let topics = sheet.topics.map(topic => {
    block(sticky: true, above: 1.5em, below: 0.8em, text(15pt, fill: accent, topic.title))
    set-document(topic.blocks)
  })
  set text(10.5pt)
  block(above: 7mm, if topics.len() < 2 { topics.join() } else {
    grid(columns: (1fr, 1fr), gutter: 9mm, topics.first(), topics.slice(1).join())
  })
}
