// Sets a rulebook: its cover, its contents, its text and its credits.

#import "cover.typ": *
#import "document.typ": *

#let book = job.book

#set document(title: book.title + ": " + book.subtitle, date: none)
#show: in-book
#show: in-document
#set page(margin: (x: (paper-width - job.room.first() * 1mm) / 2, y: if is-small { 18mm } else { 21mm }))

#cover(book)

#set page(footer: context {
  let sides = (emph(text(size: 9pt, fill: ink.lighten(30%), book.title)), sans[#here().page()])
  let (near, far) = if calc.odd(here().page()) { sides } else { sides.rev() }
  near + h(1fr) + far
})

#context {
  let all = query(heading).filter(each => each.level <= 2)
  let listed = if all.len() > 30 { all.filter(each => each.level == 1) } else { all }
  let entries = listed.map(each => block(spacing: 0.7em, link(each.location(), par({
    if each.level > 1 { h(1em) }
    each.body + leader + str(each.location().page())
  }))))
  if entries.len() > 1 {
    let half = calc.ceil(entries.len() / 2)
    block(below: 1em, text(19pt, fill: accent, book.contents_title))
    block(below: 2.4em, sans(grid(
      columns: (1fr, 1fr),
      gutter: 9mm,
      entries.slice(0, half).join(), entries.slice(half).join(),
    )))
  }
}

#set-document(book.blocks)
#credits(book.imprint)
