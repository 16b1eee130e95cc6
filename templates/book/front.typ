// Sets a book's title page, what to read before play, and its contents.

#import "words.typ": *

#show: in-book
#set page(margin: (x: paper-width * if is-small { 0.11 } else { 0.16 }, y: if is-small { 18mm } else { 25mm }))

#let border(inset, thickness) = place(center + horizon, rect(
  width: 100% - 2 * inset,
  height: 100% - 2 * inset,
  stroke: thickness + accent,
))

#page(background: if not job.low_ink { border(10mm, 1.6pt) } + border(12mm, 0.4pt), align(center, {
  v(2fr)
  let size = if job.title.len() > 200 { 16pt } else if job.title.len() > 60 { 28pt } else { 42pt }
  text(size: size, par(leading: 0.45em, breakable(job.title)))
  v(9mm)
  text(size: 17pt, fill: accent, emph(job.subtitle))
  v(1.2fr)
  if job.emblem != "" { image(job.emblem, width: paper-width * 0.36) }
  v(3fr)
}))

#let topic(title) = block(sticky: true, above: 2.4em, below: 1.1em, text(19pt, fill: accent, title))

#for notice in job.notices {
  topic(notice.title)
  for part in notice.parts { set-part(part) }
}

#let entries = for entry in job.contents {
  let title = if entry.is_inner { h(1.2em) + sans(entry.title) } else { breakable(entry.title) }
  let places = if entry.places != () { h(0.6em) + sans(fill: accent, entry.places.join(", ")) }
  block(spacing: 0.8em, link-to(entry.to, par(title + places + leader + str(entry.page))))
}
// One chapter needs no contents. Those that fit on one page are kept on one.
#if job.contents.len() > 1 {
  block(above: 2.4em, breakable: job.contents.len() > if is-small { 26 } else { 36 }, {
    topic(job.contents_title)
    if job.contents.len() > 70 { columns(2, entries) } else { entries }
  })
}

// The chapters begin on a right-hand page.
#context [#metadata(here().page())<last>]
#context if calc.odd(query(<last>).first().value) { pagebreak() }
