// Pages of cards to cut out. The program has worked out where everything goes.

#import "card.typ": *

#set document(title: "Encounter deck")
#set page(width: data.paper.first() * 1mm, height: data.paper.last() * 1mm, margin: 0pt)

#let point(pair) = pair.map(each => each * 1mm)
#let at(corner, body) = place(dx: corner.first() * 1mm, dy: corner.last() * 1mm, body)

#let bleeds(corners, bleed) = if not low-ink {
  for corner in corners {
    let ground = rect(width: width + 2mm * bleed, height: height + 2mm * bleed, fill: edge)
    at(corner.map(each => each - bleed), ground)
  }
}

// Marks at the corners outlast those in the margin, which the first cuts take away.
#let crosses(corner) = for x in (0mm, width) {
  for y in (0mm, height) {
    let stroke = 0.25pt + gray
    at(corner, line(start: (x - 1mm, y), end: (x + 1mm, y), stroke: stroke))
    at(corner, line(start: (x, y - 1mm), end: (x, y + 1mm), stroke: stroke))
  }
}

// Down the left margin, since Letter has no room above or below.
#let scale-bar((x, y)) = {
  for step in range(5) {
    let fill = if calc.even(step) { black } else { luma(170) }
    at((x - 4.2, y + 19 + 10 * step), rect(width: 1.4mm, height: 10mm, fill: fill))
  }
  let advice = text(6pt, font: sans)[The bar is 50 mm long. If it isn't, print at 100% ("actual size").]
  at((x - 4.2, y + data.card.last() + 4), rotate(90deg, reflow: true, advice))
}

#for (corners, faces) in data.pages {
  pagebreak(weak: true)
  if faces == none {
    bleeds(corners, 2 * data.bleed)
    for corner in corners { at(corner, if data.turn_backs { rotate(180deg, back) } else { back }) }
  } else {
    bleeds(corners, data.bleed)
    for (corner, face) in corners.zip(faces) { at(corner, front(face)) }
    for corner in corners { crosses(corner) }
    for (from, to) in data.marks { place(line(start: point(from), end: point(to), stroke: 0.3pt)) }
    scale-bar(corners.first())
  }
}
