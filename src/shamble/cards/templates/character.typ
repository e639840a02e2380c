// A page for each character.

#import "common.typ": *

#let margin = 16mm
#let (page-width, page-height) = data.paper.map(side => side * 1mm)
#let portrait = 38mm
#let faint = ink.lighten(35%)
#let hairline = 0.4pt + ink.lighten(70%)
#let most-boxes = 120

#set document(title: data.title)
#set page(width: page-width, height: page-height, margin: margin, footer: text(7pt, fill: faint, data.credit))
#set text(11pt, font: sans, fill: ink)
#set par(leading: 0.55em)
#set block(spacing: 0pt)

#let caption(title) = block(
  width: 100%,
  inset: (top: 1.7em, bottom: 0.5em),
  stroke: (bottom: 1pt + rust),
  sticky: true,
  text(1.2em, font: slab, weight: "bold", fill: rust, title),
)

#let labelled(rows) = table(
  columns: (36mm, 1fr),
  align: horizon,
  inset: (x, _) => (y: 0.58em, right: if x == 0 { 3mm } else { 0mm }),
  stroke: (_, _) => (bottom: hairline),
  ..rows.map(((label, body)) => (text(fill: faint, capitals(0.75em, label)), body)).flatten(),
)

// A box for each point, in fives. Those already spent are struck out.
#let boxes(left, full, round: false) = {
  let one(number) = box(
    width: 1.1em,
    height: 1.1em,
    baseline: 0.2em,
    radius: if round { 50% } else { 0.7mm },
    stroke: 0.7pt + ink,
    if number >= left { line(start: (15%, 85%), end: (85%, 15%), stroke: 1pt + ink) },
  )
  let fives = range(if full <= most-boxes { calc.max(full, 0) } else { 0 }).map(one).chunks(5)
  for five in fives { box(five.join(h(0.9mm))) + h(2.6mm, weak: true) + sym.zws }
  h(1fr)
  box(text(0.85em, fill: faint)[#left of #full])
}

#let byline((note, summary, ..)) = {
  if summary == "" { note } else if summary.contains(note) { summary } else { note + " · " + summary }
}

#let head(sheet, number) = grid(
  columns: (portrait, 1fr),
  column-gutter: 7mm,
  align: horizon,
  block(width: portrait, height: portrait, radius: 50%, clip: true, fill: rgb("#ffe2a8"), stroke: 1.4pt + rust, {
    place(center + top, dx: -5mm, dy: -2mm, image(str(number) + ".svg", width: 84mm, height: 53.4mm))
  }),
  stack(
    spacing: 2mm,
    text(fill: rust, capitals(9pt, data.title)),
    text(font: slab, weight: "bold", headline(
      sheet.name, (34pt, 28pt, 22pt, 18pt, 14pt, 11pt), page-width - 2 * margin - portrait - 7mm, 15mm,
    )),
    text(12pt, fill: faint, say(byline(sheet))),
  ),
)

#let part(each) = {
  let notes = (if each.armour > 0 [armour #each.armour], if each.disabled [disabled])
  let note = notes.filter(note => note != none).join(", ")
  (each.location, boxes(each.left, each.full) + if note != none { text(0.85em)[ · #note] })
}

#let particulars(sheet) = {
  caption("Character")
  labelled(sheet.facts.map(((label, words)) => (label, say(words))))
  let parts = if sheet.body == none { () } else { sheet.body.parts.map(each => each.location) }
  let gauges = sheet.gauges.filter(each => lower(each.label) not in parts)
  if gauges != () {
    caption("To keep count of")
    labelled(gauges.map(each => (each.label, boxes(each.value, each.full, round: each.sides > 0))))
  }
  if sheet.body != none {
    caption("Body")
    labelled(sheet.body.parts.map(part))
  }
}

#for (number, sheet) in data.sheets.enumerate() {
  pagebreak(weak: true)
  head(sheet, number)
  context {
    let (wide, tall) = (page-width - 2 * margin, page-height - 2 * margin - portrait - 2mm)
    let size = fitting((11pt, 10pt, 9pt, 8pt, 7pt), wide, tall, particulars(sheet))
    text(if size == none { 9pt } else { size }, particulars(sheet))
  }
  block(height: 1fr, layout(room => if room.height > 24mm {
    caption("Notes")
    for _ in range(int((room.height - 14mm) / 8.5mm)) {
      block(width: 100%, height: 8.5mm, stroke: (bottom: hairline))
    }
  }))
}
