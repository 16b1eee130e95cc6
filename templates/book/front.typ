// Sets a book's title page, what to read before play, and its contents.

#import "cover.typ": *

#show: in-book
#set page(margin: (x: paper-width * if is-small { 0.11 } else { 0.16 }, y: if is-small { 18mm } else { 25mm }))

#cover(job)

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

#credits(job.imprint)

// The chapters begin on a right-hand page.
#context [#metadata(here().page())<last>]
#context if calc.odd(query(<last>).first().value) { pagebreak() }
