// A campaign's journal: a cover with the map, the entries, the survivors and the dead.

#import "common.typ": *

#let journal = data.journal
#let (page-width, page-height) = data.paper.map(side => side * 1mm)
#let margin = 22mm
#let faint = rgb("#5d5446")
#let results = (won: rgb("#1f5a2a"), retreated: rust, lost: rgb("#8c1d12"))
#let tallest-photo = 95mm

#set document(title: journal.name)
#set text(11.5pt, font: "Libertinus Serif", fill: ink, lang: "en")
#set par(leading: 0.6em)
#set block(spacing: 0.95em)
#set page(width: page-width, height: page-height, margin: (x: margin, y: 20mm), footer: context text(
  8.5pt,
  fill: faint,
  grid(columns: (1fr, auto), column-gutter: 4mm, wrappable(journal.name), counter(page).display()),
))
#show heading.where(level: 1): it => block(
  width: 100%,
  above: 2em,
  below: 1em,
  inset: (bottom: 0.5em),
  stroke: (bottom: 1.2pt + rust),
  sticky: true,
  text(20pt, font: slab, it.body),
)
#show heading.where(level: 2): it => block(spacing: 0.55em, text(14pt, font: slab, it.body))

#let dusk = gradient.linear(
  (rgb("#100d14"), 0%), (rgb("#3a1b1b"), 50%), (rgb("#96471f"), 82%), (rgb("#e08f38"), 100%),
  angle: 90deg,
)

#page(margin: 0mm, footer: none, fill: rgb("#f6f0e2"), {
  set align(center)
  block(width: 100%, height: 96mm, fill: dusk, clip: true, {
    place(bottom + center, image("street.svg", width: 1.25 * page-width))
    set text(fill: cream)
    v(16mm)
    text(fill: amber, font: sans, capitals(10pt, "A journal of " + journal.game))
    text(font: slab, weight: "bold", headline(
      journal.name, (38pt, 32pt, 26pt, 20pt, 16pt), page-width - 2 * margin, 26mm,
    ))
    block(width: page-width - 2 * margin, text(13pt, style: "italic", say(journal.verdict)))
  })
  v(1fr)
  grid(
    columns: (28mm,) * journal.tallies.len(),
    row-gutter: 3mm,
    ..journal.tallies.map(((_, value)) => text(26pt, font: slab, weight: "bold", fill: rust, value)),
    ..journal.tallies.map(((label, _)) => text(font: sans, fill: faint, capitals(8pt, label))),
  )
  v(1fr)
  image("region.svg", width: page-width - 24mm)
  v(1fr)
  text(8.5pt, fill: faint, journal.credit + ". Played with Shamble.")
  v(9mm)
})

// As wide as its column, unless that would make it too tall.
#let framed(photo) = layout(room => {
  let natural = measure(image(photo.name, width: 10mm))
  let width = calc.min(room.width, tallest-photo * (natural.width / natural.height))
  align(center, block(width: width, breakable: false, {
    block(stroke: 0.5pt + faint, image(photo.name, width: width))
    if photo.caption != "" { text(9.5pt, fill: faint, style: "italic", say(photo.caption)) }
  }))
})

#let passage((entry, note, photos)) = block(above: 1.9em, inset: (left: 17mm), {
  block(sticky: true, breakable: false, {
    place(dx: -17mm, box(width: 12mm, align(center, text(fill: rust, stack(
      spacing: 1.6mm,
      text(font: sans, capitals(7pt, "Day")),
      text(20pt, font: slab, weight: "bold", str(entry.day)),
    )))))
    heading(level: 2, say(entry.title))
    text(font: sans, fill: faint, capitals(7.5pt, {
      wrappable(entry.place)
      if entry.result != "" [ · #text(fill: results.at(entry.result), entry.result)]
    }))
  })
  for line in entry.lines { say(line) }
  if entry.tallies != () {
    text(9.5pt, fill: faint, say(entry.tallies.map(each => each.join(": ")).join(" · ")))
  }
  if note != () {
    block(
      inset: (x: 4mm, y: 3mm),
      fill: rgb("#f6efdc"),
      stroke: (left: 2pt + rgb("#c98a2e")),
      text(style: "italic", note.map(say).join()),
    )
  }
  for pair in photos.chunks(2) {
    block(breakable: false, grid(columns: (1fr,) * pair.len(), gutter: 4mm, ..pair.map(framed)))
  }
})

#let likeness(person, rim) = block(breakable: false, grid(
  columns: (19mm, 1fr),
  column-gutter: 4mm,
  align: horizon,
  block(radius: 50%, clip: true, stroke: 1.2pt + rim, image(person.picture, width: 19mm, height: 19mm)),
  {
    set block(spacing: 0.55em)
    text(13pt, font: slab, weight: "bold", say(person.name))
    text(9.5pt, fill: faint, person.lines.filter(line => line != "").map(say).join())
  },
))

#let roll(title, people, rim) = if people != () {
  heading(title)
  grid(columns: (1fr, 1fr), gutter: 6mm, ..people.map(person => likeness(person, rim)))
}

= The journal
#journal.passages.map(passage).join()
#roll("The survivors", journal.living, rust)
#roll("The roll of the dead", journal.dead, faint)
