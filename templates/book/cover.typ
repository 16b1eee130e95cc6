// A book's first page, and what it says of who made it.

#import "words.typ": *

#let border(inset, thickness) = place(center + horizon, rect(
  width: 100% - 2 * inset,
  height: 100% - 2 * inset,
  stroke: thickness + accent,
))

#let cover(book) = {
  let size = if book.title.len() > 200 { 16pt } else if book.title.len() > 60 { 28pt } else { 42pt }
  let titles(size, gap) = {
    set par(spacing: 0.58em)
    text(size: size, par(leading: 0.45em, breakable(book.title)))
    v(gap)
    text(size: 17pt, fill: accent, emph(book.subtitle))
  }
  let byline = for line in book.imprint.byline { block(spacing: 0.9em, sans(size: 11pt, breakable(line))) }
  if book.imprint.cover == () or job.low_ink {
    page(background: if not job.low_ink { border(10mm, 1.6pt) } + border(12mm, 0.4pt), align(center, {
      v(2fr)
      titles(size, 9mm)
      v(1.2fr)
      if job.emblem != "" { image(job.emblem, width: paper-width * 0.36) }
      v(3fr)
      byline
    }))
  } else {
    page(margin: 10mm, align(center, {
      let plate = job.plates.at(book.imprint.cover.first().figure)
      block(plate-image(plate, width: 100%, height: job.filled.last() * 1mm, fit: "cover"))
      v(1.2fr)
      titles(if is-small { size * 0.75 } else { size }, 0mm)
      v(1fr)
      byline
      v(0.3fr)
    }))
  }
}

#let credits(imprint) = if imprint.credits != () {
  block(above: 2.4em, width: 100%, breakable: imprint.credits.join().len() > 1500 or imprint.credits.len() > 12, stroke: (top: 0.4pt + faint), inset: (top: 0.9em), sans({
    block(sticky: true, below: 0.8em, text(weight: 700, fill: accent, imprint.credits_title))
    for line in imprint.credits { block(spacing: 0.7em, breakable(line)) }
  }))
}
