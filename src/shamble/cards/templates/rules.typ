// Every house rule of a game, in the largest type that keeps them to one page.

#import "common.typ": *

#let margin = 11mm
#let (page-width, page-height) = data.paper.map(side => side * 1mm)
#let width = page-width - 2 * margin
#let gutter = 5mm
#let sizes = range(50, 23, step: -1).map(fifths => fifths * 0.2pt)
#let faint = ink.lighten(35%)
#let hairline = 0.3pt + ink.lighten(78%)
#let marker = rgb("#ffe2a8")

#set document(title: data.title)
#set page(width: page-width, height: page-height, margin: margin)
#set text(font: sans, fill: ink)
#set par(leading: 0.42em, spacing: 0pt)
#set block(spacing: 0pt)

#let dagger = text(fill: rust, weight: "regular", super(typographic: false, size: 0.8em, "†"))
#let shown(value) = {
  if value.changed { strong(value.text) + text(0.85em, fill: rust)[ (was~#value.was)] } else { value.text }
}
#let remark(value) = {
  let label = value.label.replace(regex(" \(.*\)"), "")
  let words = if value.text == "yes" and not value.changed { label } else [#label: #shown(value)]
  if value.changed { highlight(fill: marker, words) } else { words }
  if value.ruling { dagger }
}

#let caption(title) = block(
  width: 100%,
  inset: (top: 1.1em, bottom: 0.4em),
  stroke: (bottom: 0.8pt + rust),
  sticky: true,
  text(1.2em, font: slab, weight: "bold", fill: rust, title),
)

#let rule(value) = block(
  width: 100%,
  inset: (x: 0.2em, y: 0.36em),
  stroke: (bottom: hairline),
  fill: if value.changed { marker },
  layout(room => {
    let number = strong(shown(value))
    let wide = calc.min(measure(number).width + 0.1pt, room.width / 2)
    grid(
      columns: (1fr, wide),
      column-gutter: 0.6em,
      align: (start + horizon, end + horizon),
      [#value.label.replace("`", "")#if value.ruling { dagger }], number,
    )
  }),
)

#let rows(each) = {
  let remarked = each.rows.any(row => row.remarks != ())
  let cell(value, new) = table.cell(
    fill: if value.changed or new { marker },
    [#text(fill: if value.text in ("0", "no") { faint } else { ink }, shown(value))#if value.ruling and not new { dagger }],
  )
  // A heading wraps to the width of its longest word, or of the values under it.
  let heading(label, column) = context {
    let label = text.with(0.85em, weight: "bold", fill: faint)(label)
    let words = each.headings.at(column).split().map(text.with(0.85em, weight: "bold"))
    let values = each.rows.map(row => row.cells.at(column).text)
    let widest = calc.max(..(words + values).map(word => measure(word).width))
    block(width: calc.max(widest + 0.1pt, measure(label).width / 2.6), label)
  }
  caption(each.title)
  table(
    columns: (if remarked { auto } else { 1fr }, ..each.headings.map(_ => auto), ..if remarked { (1fr,) }),
    align: (x, y) => if y == 0 { bottom } else { horizon } + if 0 < x and x <= each.headings.len() { center } else { left },
    inset: (x: 0.4em, y: 0.33em),
    stroke: (_, _) => (bottom: hairline),
    table.header([], ..each.headings.enumerate().map(((column, label)) => heading(label, column)), ..if remarked { ([],) }),
    ..for row in each.rows {
      (
        table.cell(fill: if row.new { marker }, strong(row.name) + if row.new { text(0.85em, fill: rust)[ (new)] }),
        ..row.cells.map(value => cell(value, row.new)),
        ..if remarked { (text(0.88em, row.remarks.map(remark).join("; ", default: "")),) },
      )
    },
  )
  if each.usual != () {
    let usual = each.usual.map(value => [#value.label: #value.text]).join(" · ")
    block(inset: (top: 0.45em), text(0.85em, fill: faint)[_Unless a row says otherwise._ #usual])
  }
}

// Pieces in columns of nearly equal height. Needs a context.
#let balanced(pieces, count, size) = {
  let narrow = (width - (count - 1) * gutter) / count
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
    columns: (1fr, 58mm),
    column-gutter: gutter,
    align: (start + bottom, end + bottom),
    stack(
      spacing: 2.4mm,
      text(18pt, font: slab, weight: "bold", data.title),
      ..if data.name != "" { (text(11pt, font: slab, weight: "bold", fill: rust, data.name),) },
      text(7pt, fill: faint, data.credit),
    ),
    text(7pt, stack(
      spacing: 2mm,
      text(fill: rust, capitals(8pt, "House rules")),
      highlight(fill: marker, extent: 1pt)[*Changed* at this table],
      [#dagger Our ruling. The rest are the author's.],
    )),
  )
  v(1.5mm)
}

#let sheet(size) = {
  let small(each) = each.headings.len() <= 4 and each.usual == ()
  let groups = data.groups.map(((title, values)) => caption(title) + values.map(rule).join())
  let pieces = groups + data.tables.filter(small).map(rows)
  let body = {
    balanced(pieces, if size < 6.5pt { 4 } else if size < 9pt { 3 } else { 2 }, size)
    for each in data.tables.filter(each => not small(each)) { rows(each) }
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
