// What the book's programs share. Authors' words arrive as JSON strings and are never read as markup.

#import "figures.typ": plate-image, plate-row, set-plate

#let job = json(sys.inputs.job)

#let (ink, accent) = (rgb(job.ink), rgb(job.accent))
#let faint = ink.lighten(62%)
#let tint = rgb("#f3eee4")
#let (paper-width, paper-height) = job.paper.map(side => side * 1mm)
// A booklet's pages are half a sheet.
#let is-small = paper-width < 160mm
#let column-count = calc.max(1, calc.floor(paper-width / 95mm))

#let sans(body, ..style) = text(font: job.fonts.sans, size: 0.88em, ..style, body)
#let span(first, last) = if first == last { str(first) } else {
  job.span.zip((str(first), str(last), "")).flatten().join()
}
// Binding makes these addresses into links within the book.
#let link-to(id, body) = link("verse:" + id, body)
#let report(..facts) = [#metadata(facts.named())<report>]

// A word too long for a column may break every few letters.
#let endless = regex("[^\\s/—-]{32,}")
#let breakable(words) = if words.len() < 32 or endless not in words { words } else {
  // A show rule would be slow on one huge word, and fail on several hundred.
  let done = 0
  for word in words.matches(endless) {
    text(words.slice(done, word.start))
    word.text.clusters().chunks(8).map(letters => text(letters.join())).join(h(0.001pt))
    done = word.end
  }
  text(words.slice(done))
}

#let runs(items, links: true) = for run in items {
  if type(run) == str { breakable(run) } else if "icon" in run {
    [#box(baseline: 0.14em, inset: (x: 0.05em), image(run.icon, height: 0.95em))<icon>]
  } else if "break" in run { linebreak() } else {
    let inner = runs(run.runs, links: links)
    if run.mark == "strong" { text(weight: 700, inner) }
    if run.mark == "em" { emph(inner) }
    if run.mark == "s" { strike(stroke: 0.6pt + accent.transparentize(25%), extent: 0.08em, inner) }
    if run.mark == "sup" { super(typographic: false, inner) }
    if run.mark == "sub" { sub(typographic: false, inner) }
    if run.mark == "small_caps" { smallcaps(inner) }
    if run.mark == "color" { if job.low_ink { inner } else { text(fill: rgb(run.color), inner) } }
    if run.mark == "code" { text(font: job.fonts.mono, size: 0.85em, inner) }
    if run.mark == "keep" { box(inner) }
    if run.mark == "draft" {
      if job.low_ink { underline(inner) } else { highlight(fill: rgb("#ffe58a"), inner) }
    }
    if run.mark == "link" {
      let number = text(weight: 700, fill: accent, inner)
      if links and job.is_bound { link-to(run.to, number) } else { number }
    }
    if run.mark == "web" {
      link(run.to, underline(inner) + if "shown" in run { " (" + breakable(run.shown) + ")" })
    }
    if run.mark == "see" {
      let goal = label("heading-" + str(run.to))
      link(goal, text(fill: accent, inner) + " " + context job.see.join(str(locate(goal).page())))
    }
    if run.mark == "picture" {
      let plate = job.plates.at(run.figure)
      box(set-plate(plate, calc.min(plate.width * 1mm, 22mm, 22mm * plate.aspect)))
    }
  }
}

#let is-picture(run) = type(run) != str and run.at("mark", default: none) == "picture"
#let is-blank(run) = if type(run) == str { run.trim() == "" } else { "break" in run }

// A paragraph's pictures get lines of their own. Their words are captions if it has no others.
#let with-figures(part) = {
  if "depth" in part or not part.at("runs", default: ()).any(is-picture) { return (part,) }
  let is-alone = part.runs.all(run => is-picture(run) or is-blank(run))
  let parts = ()
  for run in part.runs {
    let key = if is-picture(run) { "figures" } else { "runs" }
    let is-new = parts == () or key not in parts.last()
    if is-new and is-blank(run) { continue }
    if key == "figures" {
      let caption = if is-alone and run.runs != () { sans(style: "normal", runs(run.runs)) }
      run = (job.plates.at(run.figure), caption)
    }
    if is-new and type(run) == str { run = run.trim(at: start) }
    if is-new { parts.push(((key): (run,))) } else { parts.last().at(key).push(run) }
  }
  parts
}

// `tail` goes at the end of the last line. `indents` sets later paragraphs in, as prose is.
// `sticky` keeps the last one, unless it is long, in one column with what follows.
#let blocks(items, tail: none, indents: false, sticky: false) = {
  if job.plates != () { items = items.map(with-figures).join(default: ()) }
  for (index, part) in items.enumerate() {
    if "figures" in part {
      for row in part.figures.chunks(if part.figures.len() in (5, 6, 9) { 3 } else { 4 }) {
        block(width: 100%, spacing: 1.2em, breakable: false, plate-row(row, job.room.last() * 1mm))
      }
      continue
    }
    if "rule" in part {
      block(width: 100%, spacing: 1em, align(center, line(length: 20%, stroke: 0.4pt + faint)))
      continue
    }
    let follows-prose = index > 0 and items.at(index - 1).keys() == ("runs",)
    let is-verse = part.runs.any(run => type(run) != str and "break" in run)
    let is-last = index == items.len() - 1
    let body = runs(part.runs) + if is-last { tail }
    let shown = if "depth" in part {
      grid(
        columns: (part.depth * 1.5em, 1fr),
        align: (right, left),
        pad(right: 0.4em, box(width: 4em, part.marker)),
        par(body),
      )
    } else if indents and is-verse { block(inset: (left: 1.2em), spacing: 0.9em, par(body)) } else {
      par(if indents and follows-prose { h(1.2em) } + body)
    }
    if sticky and is-last and repr(part).len() < 600 {
      block(sticky: true, breakable: false, spacing: 0.58em, shown)
    } else { shown }
  }
  if items == () or "runs" not in items.last() { tail }
}

#let leader = box(width: 1fr, inset: (x: 0.3em), repeat(gap: 0.22em, text(fill: faint, ".")))

// Where to turn stands at the right edge, on a line of its own if it must.
#let turning(way, lead: leader) = {
  lead
  sym.wj
  box(inset: (left: 0.3em), sans(style: "normal", runs(way)))
}

#let marked(mark, sticky, body) = block(spacing: 0.85em, sticky: sticky, grid(
  columns: (1.05em, 1fr),
  box(height: 0.66em, align(horizon, mark)), body,
))
#let pointer = {
  let is-right-to-left = job.language in ("ar", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi")
  let (back, tip) = if is-right-to-left { (0.46em, 0em) } else { (0em, 0.46em) }
  polygon(fill: accent, (back, 0em), (tip, 0.27em), (back, 0.54em))
}
#let lozenge = rotate(45deg, square(size: 0.36em, stroke: 0.6pt + accent))

#let is-brief(part) = repr(part.text).len() + repr(part.note).len() < 1200

// With `sticky`, the part's last line stays in one column with the next part.
#let set-part(part, sticky: false) = {
  let role = part.role
  set block(breakable: role in ("story", "variant") or not is-brief(part))
  if role == "story" {
    blocks(part.text, indents: true, sticky: sticky)
  } else if role == "variant" {
    block(
      spacing: 0.9em,
      sticky: sticky,
      breakable: not is-brief(part),
      inset: (left: 0.8em, y: 0.15em),
      stroke: (left: 1pt + accent.lighten(55%)),
      {
        block(sticky: true, below: 0.55em, sans(fill: accent, blocks(part.note)))
        blocks(part.text, indents: true)
      },
    )
  } else if role == "rule" {
    block(
      width: 100%,
      spacing: 0.75em,
      sticky: sticky,
      ..if job.low_ink { (stroke: 0.4pt + faint) } else { (fill: tint) },
      radius: 1.5pt,
      inset: (x: 0.6em, y: 0.55em),
      sans({
        set par(spacing: 0.95em)
        blocks(part.text)
      }),
    )
  } else if role == "choice" {
    let tail = turning(part.way)
    let said(..options) = text(style: "italic", blocks(part.text, ..options))
    marked(pointer, sticky, if part.note == () { said(tail: tail) } else {
      said()
      sans(blocks(part.note, tail: text(size: 1em / 0.88, tail)))
    })
  } else if role == "outcome" {
    marked(lozenge, sticky, sans(blocks(part.text, tail: text(size: 1em / 0.88, turning(part.way)))))
  } else if role == "onward" {
    block(width: 100%, spacing: 0.7em, align(right, sans(runs(part.way))))
  } else {
    let rule = line(length: 100%, stroke: 0.5pt + accent)
    block(spacing: 1em, sticky: sticky, grid(
      columns: (1fr, auto, 1fr),
      gutter: 0.7em,
      align: horizon,
      rule, text(fill: accent, weight: 700, tracking: 0.04em, blocks(part.text)), rule,
    ))
  }
}

#let place-numbers(places) = places.map(number => box(
  ..if job.low_ink { (stroke: 0.5pt + ink) } else { (fill: accent) },
  radius: 0.2em,
  inset: (x: 0.35em),
  outset: (y: 0.25em),
  sans(fill: if job.low_ink { ink } else { white }, weight: 700, number),
)).join(" ")

#let in-book(body) = {
  set text(
    font: job.fonts.serif,
    size: if is-small { 10pt } else { 11pt },
    fill: ink,
    lang: job.language,
    fallback: false,
    hyphenate: false,
    ligatures: false,
    number-type: "lining",
  )
  set par(leading: 0.58em, spacing: 0.58em, linebreaks: "optimized")
  let margin = if is-small { (x: 17mm, top: 21mm, bottom: 17mm) } else {
    (x: 18mm, top: 25mm, bottom: 21mm)
  }
  set page(width: paper-width, height: paper-height, margin: margin)
  set columns(gutter: 9mm)
  body
  context report(pages: here().page())
}
