// A rulebook in two columns, in black and grey. rulebook.py makes its passages.

#import "common.typ": *

#let (page-width, page-height) = data.paper.map(side => side * 1mm)
#let grey = luma(90)
#let shade = luma(218)
// A long book is set smaller, to save pages.
#let size = if data.length < 7500 { 11pt } else { 10pt }

#set document(title: data.title)
#set page(
  width: page-width,
  height: page-height,
  margin: (x: 12mm, top: 12mm, bottom: 16mm),
  columns: 2,
  footer: context text(8pt, fill: grey, grid(
    columns: (1fr, auto),
    column-gutter: 4mm,
    wrappable(data.title), counter(page).display("1 / 1", both: true),
  )),
)
#set columns(gutter: 7mm)
// Inter is spaced for screens, and on paper reads better a little closer.
#set text(size, font: sans, tracking: -0.015em, lang: "en")
#set par(leading: 0.47em, spacing: 0.95em)
#set list(spacing: 0.75em)
#set enum(spacing: 0.85em, numbering: number => box(
  width: 1.3em,
  fill: black,
  radius: 1em,
  outset: (y: 0.28em),
  align(center, text(fill: white, weight: "bold", str(number))),
))
#show heading: it => block(
  width: 100%,
  above: 1.5em,
  below: 0.75em,
  inset: (bottom: 0.35em),
  stroke: (bottom: 1pt),
  sticky: true,
  text(1.4 * size, font: slab, weight: "bold", it.body),
)

#let marked(body) = highlight(fill: shade, extent: 1pt, body)

#let words(cell, bold: strong) = for (number, sentence) in cell.enumerate() {
  let runs = for (n, run) in sentence.runs.map(wrappable).enumerate() {
    if calc.odd(n) { bold(run) } else { run }
  }
  if number > 0 { " " }
  if sentence.changed { marked(runs) } else { runs }
}

#let prose(each) = {
  let cell = each.cells.first()
  let plain = cell.map(sentence => sentence.runs.join()).join(default: "")
  // A rule may have a Hebrew name and an English sentence, so both ends must agree.
  let ends = (plain, plain.split().last(default: ""))
  set text(dir: rtl) if ends.all(words => words.contains(right-to-left))
  block(sticky: plain.ends-with(":"), par(words(cell)))
}

// A cell past the last column is a remark, which has a line of its own.
#let rows(blocks) = {
  let (head, ..body) = blocks.map(each => each.cells)
  let count = head.len()
  let is-long(sentence) = sentence.runs.join().len() > 24
  let wordy = range(count).map(x => body.any(row => row.at(x, default: ()).any(is-long)))
  let plain = words.with(bold: run => run)
  set text(0.92em)
  let flexible(x) = wordy.at(x) or (x == 0 and true not in wordy)
  table(
    // The last column has no width. Its cells keep each row on the same page as its remark.
    columns: range(count).map(x => if flexible(x) { 1fr } else { auto }) + (0pt,),
    align: (x, y) => if x == 0 or wordy.at(x, default: false) { left } else { center },
    inset: (x: 0.4em, y: 0.35em),
    stroke: none,
    table.header(
      ..head.map(cell => text(0.9em, weight: "bold", plain(cell))),
      table.hline(stroke: 0.8pt),
    ),
    ..for row in body {
      let (name, ..cells) = range(count).map(x => plain(row.at(x, default: ())))
      let remark = row.at(count, default: ())
      let lines = if remark == () { 1 } else { 2 }
      (if count > 2 { strong(name) } else { name }, ..cells).map(cell => [#cell])
      (table.cell(rowspan: lines, breakable: false, []),)
      if remark != () {
        let inset = (top: 0.15em, left: 1.2em)
        (table.cell(colspan: count, align: left, inset: inset, text(0.95em, plain(remark))),)
      }
      (table.hline(stroke: 0.3pt + luma(150)),)
    },
  )
}

#place(top, float: true, scope: "parent", clearance: 6mm, block(
  width: 100%,
  inset: (y: 5mm),
  stroke: (top: 3pt, bottom: 1pt),
  align(center, {
    text(if data.title.len() > 30 { 22pt } else { 30pt }, font: slab, weight: "bold", say(data.title))
    block(above: 4.5mm, capitals(9pt, "Rules of play"))
    let base = if data.title != data.game [Based on #data.game. ]
    block(above: 3mm, text(8.5pt, fill: grey, base + data.credit))
    if data.changed {
      block(above: 3mm, text(9pt)[Whatever is #marked[shaded] differs from the usual game.])
    }
  }),
))

#for blocks in data.passages {
  let style = blocks.first().style
  if style == "row" {
    rows(blocks)
  } else if style == "item" {
    list(tight: false, ..blocks.map(prose))
  } else if style == "step" {
    enum(tight: false, ..blocks.map(prose))
  } else {
    for each in blocks {
      if style == "heading" {
        heading(words(each.cells.first()))
      } else if style == "example" {
        block(width: 100%, inset: 0.7em, radius: 3pt, stroke: 0.6pt, breakable: false, prose(each))
      } else {
        prose(each)
      }
    }
  }
}
