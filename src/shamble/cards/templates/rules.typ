// Every house rule of a game, in the largest type that keeps them to one page.

#import "common.typ": *

#let margin = 9mm
#let (page-width, page-height) = data.paper.map(side => side * 1mm)
#let width = page-width - 2 * margin
#let gutter = 4mm
#let sizes = range(105, 44, step: -1).map(tenths => tenths * 0.1pt)
#let faint = ink.lighten(35%)
#let hairline = 0.3pt + ink.lighten(78%)
#let marker = rgb("#ffe2a8")

#set document(title: data.title)
#set page(width: page-width, height: page-height, margin: margin)
#set text(font: sans, fill: ink)
#set par(leading: 0.42em, spacing: 0pt)
#set block(spacing: 0pt)

#let dagger = text(fill: rust, weight: "regular", super(typographic: false, size: 0.8em, "†"))
#let shown(value) = if value.was == none { value.text } else {
  strong(value.text) + text(0.85em, weight: "regular", fill: rust)[ (was #value.was)]
}
#let remark(value) = {
  let label = value.label.replace(regex(" \(.*\)"), "")
  let words = if value.text == "yes" and value.was == none { label } else [#label: #shown(value)]
  if value.was != none { highlight(fill: marker, words) } else { words }
  if value.ruling { dagger }
}

#let caption(title) = block(
  width: 100%,
  inset: (top: 1em, bottom: 0.4em),
  stroke: (bottom: 0.8pt + rust),
  sticky: true,
  text(1.2em, font: slab, weight: "bold", fill: rust, title),
)

// Small type is set closer, since it is chosen only when room is short.
#let air(size) = if size < 8.5pt { 0.25em } else { 0.35em }

#let rule(value, size) = block(
  width: 100%,
  inset: (x: 0.2em, y: air(size)),
  stroke: (bottom: hairline),
  fill: if value.was != none { marker },
  {
    let label = [#value.label.replace("`", "")#if value.ruling { dagger }]
    let number = text(weight: "semibold", shown(value))
    if value.text.len() > 18 [#label: #number] else {
      grid(columns: (1fr, auto), column-gutter: 0.6em, align: horizon, label, number)
    }
  },
)

// About how wide so many characters are, with a cell's padding. Long text has more spaces in it.
#let span(characters, size) = (0.48 * characters + 0.1 * calc.min(characters, 16) + 0.7) * size

// If not every column can have a line a row, the widest ones give way.
#let shares(columns, room, size) = {
  let within(cap) = columns.map(each => span(calc.clamp(cap, each.least, each.most), size))
  let cap = range(120, 0, step: -2).find(cap => within(cap).sum() <= room)
  within(if cap == none { 0 } else { cap }).map(each => each / 1pt * 1fr)
}

#let rows(each, room, size) = {
  let cell((value, column), new) = table.cell(fill: if value.was != none or new { marker }, {
    text(fill: if value.text in ("0", "no") { faint } else { ink }, shown(value))
    if value.ruling and value.text != "" and not (new or column.ruling) { dagger }
  })
  let heading(column) = text(0.85em, weight: "semibold", fill: faint, {
    column.heading + if column.ruling { dagger }
  })
  let centred(x) = each.columns.at(x).heading != "" and each.columns.at(x).most < 20
  caption(each.title)
  table(
    columns: shares(each.columns, room, size),
    align: (x, y) => (if y == 0 { bottom } else { horizon }) + if centred(x) { center } else { left },
    inset: (x: 0.25em, y: air(size)),
    stroke: (_, _) => (bottom: hairline),
    table.header(..each.columns.map(heading)),
    ..for row in each.rows {
      let name = text(weight: "semibold", row.name) + if row.new { text(0.85em, fill: rust)[ (new)] }
      (table.cell(fill: if row.new { marker }, name),)
      row.cells.zip(each.columns.slice(1)).map(pair => cell(pair, row.new))
      if each.columns.len() > row.cells.len() + 1 {
        (text(0.88em, row.remarks.map(remark).join("; ", default: "")),)
      }
    },
  )
  if each.usual != () {
    let usual = each.usual.map(value => [#value.label: #if value.text == "" [none] else { value.text }#if value.ruling { dagger }])
    let words = [_Unless a row says otherwise._ #usual.join(" · ")]
    block(inset: (top: 0.45em), text(0.85em, fill: faint, words))
  }
}

// Pieces in columns of nearly equal height. Needs a context.
#let balanced(pieces, count, narrow, size) = {
  let heights = pieces.map(piece => measure(block(width: narrow, text(size, piece))).height)
  let (columns, filled) = (((),) * count, (0pt,) * count)
  for (number, height) in heights.enumerate().sorted(key: ((_, height)) => -height) {
    let shortest = filled.position(each => each == calc.min(..filled))
    columns.at(shortest).push(number)
    filled.at(shortest) += height
  }
  let ordered = columns.map(array.sorted).sorted(key: column => column.at(0, default: pieces.len()))
  let stacked(column) = column.map(number => pieces.at(number)).join()
  grid(columns: (1fr,) * count, column-gutter: gutter, ..ordered.map(stacked))
}

#let masthead = {
  grid(
    columns: (1fr, auto),
    column-gutter: gutter,
    align: (start + bottom, end + bottom),
    stack(
      spacing: 2.4mm,
      text(font: slab, weight: "bold", text(17pt, data.title) + h(3mm) + text(12pt, fill: rust, data.name)),
      text(7pt, fill: faint, data.credit),
    ),
    text(7pt, stack(
      spacing: 1.4mm,
      text(fill: rust, capitals(8pt, "House rules")),
      box(fill: marker, outset: 1.5pt)[Changed at this table],
      [#dagger Our ruling. The rest are the author's.],
    )),
  )
  v(1.5mm)
}

#let sheet(size) = {
  let count = if size < 8.5pt { 3 } else { 2 }
  let narrow = (width - (count - 1) * gutter) / count
  let small(each) = {
    let needed(bound) = each.columns.map(column => span(column.at(bound), size)).sum()
    needed("least") <= 1.05 * narrow and needed("most") <= 1.6 * narrow
  }
  let group((title, values)) = caption(title) + values.map(value => rule(value, size)).join()
  let pieces = data.groups.map(group) + data.tables.filter(small).map(each => rows(each, narrow, size))
  let body = {
    balanced(pieces, count, narrow, size)
    for each in data.tables.filter(each => not small(each)) { rows(each, width, size) }
  }
  masthead + text(size, body)
}

#context {
  let fits(size) = measure(block(width: width, sheet(size))).height <= page-height - 2 * margin
  let (low, high) = (0, sizes.len())
  while low < high {
    let middle = calc.quo(low + high, 2)
    if fits(sizes.at(middle)) { high = middle } else { low = middle + 1 }
  }
  if low == sizes.len() { overflow(data.title) }
  sheet(sizes.at(low, default: 7pt))
}
