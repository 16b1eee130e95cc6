// Sets some of a book's chapters, and reports where each heading and verse has landed.

#import "words.typ": *

#show: in-book

#let spot(id) = context {
  let at = here().position()
  report(id: id, page: at.page, x: at.x.pt() - 12, y: at.y.pt() - 12)
}

// The chapter and number of each verse, by the page that it starts on.
#let verses-by-page() = {
  let pages = (:)
  for mark in query(<verse>) {
    let page = str(mark.location().page())
    pages.insert(page, pages.at(page, default: ()) + (mark.value,))
  }
  pages
}

#let is-recto() = calc.odd(job.after + here().page())

#let running-head = context {
  let pages = verses-by-page()
  let page = here().page()
  while page > 1 and str(page) not in pages { page -= 1 }
  let verses = pages.at(str(page), default: ())
  if verses == () { return }
  if page != here().page() { verses = verses.slice(-1) }
  let (first, last) = (verses.first(), verses.last())
  let title(verse) = job.chapters.at(verse.chapter).title.clusters()
  let name(verse) = {
    let letters = title(verse)
    if letters.len() > 40 { letters.slice(0, 39).join() + "…" } else { letters.join() }
  }
  let number(words) = text(weight: 700, fill: accent, size: 1.15em, words)
  let guide = if first.chapter == last.chapter {
    [#name(first)#h(0.7em)#number(span(first.number, last.number))]
  } else {
    [#name(first) #number(str(first.number)) #h(0.4em)–#h(0.4em) #name(last) #number(str(last.number))]
  }
  block(
    width: 100%,
    inset: (bottom: 0.6em),
    stroke: (bottom: 0.4pt + faint),
    align(if is-recto() { right } else { left }, sans(guide)),
  )
}

#let folio = context {
  let sides = (emph(text(size: 9pt, fill: ink.lighten(30%), job.title)), sans[#(job.after + here().page())])
  let (near, far) = if is-recto() { sides } else { sides.rev() }
  grid(columns: if is-recto() { (1fr, auto) } else { (auto, 1fr) }, gutter: 1em, near, align(right, far))
}

#set page(columns: column-count, header: running-head, header-ascent: 7mm, footer: folio)

#let opening(chapter) = {
  let title(size) = text(size: size, fill: accent, breakable(chapter.title))
  if job.runs_on {
    block(sticky: true, breakable: false, above: 2.4em, below: 1em, {
      spot(chapter.id)
      par(title(19pt) + h(1fr) + place-numbers(chapter.places))
      block(above: 0.7em, line(length: 100%, stroke: 1pt + accent))
    })
  } else {
    pagebreak(weak: true)
    place(top + center, scope: "parent", float: true, clearance: 8mm, block(width: 100%, {
      spot(chapter.id)
      v(4mm)
      if chapter.places != () { block(below: 5mm, text(size: 14pt, place-numbers(chapter.places))) }
      par(leading: 1em, title(28pt))
      let rule = line(length: 24mm, stroke: 0.6pt + accent)
      block(above: 5mm, grid(columns: 3, gutter: 2.5mm, align: horizon, rule, lozenge, rule))
    }))
  }
  for part in chapter.preface { set-part(part, sticky: true) }
}

#let set-verse(verse, chapter) = {
  block(sticky: true, breakable: false, above: 1.7em, below: 0.7em, {
    spot(verse.id)
    [#metadata((chapter: chapter, number: verse.number))<verse>]
    let rule = box(width: 1fr, baseline: -0.3em, line(length: 100%, stroke: 0.4pt + faint))
    let title = if verse.title != () { text(weight: 700, runs(verse.title)) + h(0.6em) }
    par(text(size: 15pt, weight: 700, fill: accent, str(verse.number)) + h(0.6em) + title + rule)
  })
  // A reader who sees only some of the ways on will take them for all, so they stay together.
  let is-few = verse.parts.len() <= 12
  for (index, part) in verse.parts.enumerate() {
    let following = verse.parts.at(index + 1, default: none)
    let is-prose = following != none and following.role in ("story", "variant")
    set-part(part, sticky: is-few and following != none and not is-prose)
  }
}

#for (index, chapter) in job.chapters.enumerate() {
  if "id" in chapter { opening(chapter) }
  for verse in chapter.verses { set-verse(verse, index) }
}
