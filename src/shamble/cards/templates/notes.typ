// The GM's sheet, in black and grey. notes.py makes its data.

#import "common.typ": *

#let (page-width, page-height) = data.paper.map(side => side * 1mm)
#let grey = luma(90)
#let margin = 16mm

#set document(title: data.title)
#set page(
  width: page-width,
  height: page-height,
  margin: (x: margin, top: 14mm, bottom: 18mm),
  footer: context text(8pt, fill: grey, grid(
    columns: (1fr, auto),
    column-gutter: 4mm,
    [#wrappable(data.title) · For the GM's eyes only], counter(page).display("1 / 1", both: true),
  )),
)
#set text(10.5pt, font: sans, lang: "en")
#set par(leading: 0.55em)
#set block(spacing: 1em)
#show heading: it => block(
  width: 100%,
  above: 1.5em,
  inset: (bottom: 0.35em),
  stroke: (bottom: 1pt),
  sticky: true,
  text(14pt, font: slab, weight: "bold", it.body),
)

#let paragraphs(words) = for each in words.split("\n\n") { say(each) }

#let badge(number, solid: true) = circle(
  radius: 2.4mm,
  fill: if solid { black } else { white },
  stroke: 0.7pt,
  inset: 0pt,
  align(center + horizon, text(8pt, weight: "bold", fill: if solid { white } else { black }, str(number))),
)

#let plan(map) = {
  let (columns, rows) = map.size
  let unit = calc.min((page-width - 2 * margin - 8mm) / columns, 115mm / rows)
  let shades = (crag: luma(165), water: luma(205))
  let at(spot, body) = place(dx: spot.at(0) * unit - 20mm, dy: spot.at(1) * unit - 5mm, box(
    width: 40mm,
    height: 10mm,
    align(center + horizon, body),
  ))
  let over((x, y, width, height), ..style) = place(dx: x * unit, dy: y * unit, rect(
    width: width * unit,
    height: height * unit,
    ..style,
  ))
  let middle((x, y, width, height)) = (x + width / 2, y + height / 2)
  let caption(words) = text(6.5pt, wrappable(words))
  let is-near((x, y), (u, v), across) = calc.abs(x - u) * unit < across and calc.abs(y - v) * unit < 3mm
  let ticks(length) = range(0, length + 1, step: if calc.max(columns, rows) > 80 { 20 } else { 5 })

  let ground = box(width: columns * unit, height: rows * unit, stroke: 0.5pt, clip: true, {
    over((0, 0, columns, rows), fill: shades.at(map.ground, default: white))
    for patch in map.patches {
      let is-road = patch.ground in ("road", "asphalt", "trail", "rails")
      over(patch.area, fill: shades.at(patch.ground, default: if is-road { luma(236) } else { white }))
    }
    for building in map.buildings {
      over(building.area, fill: white, stroke: if building.walled { 1.2pt })
    }
    for wall in map.walls {
      let (first, ..rest) = wall.line.map(spot => spot.map(length => length * unit))
      let thickness = if wall.kind in ("wall", "cliff") { 1.2pt } else { 0.4pt }
      place(curve(stroke: thickness, curve.move(first), ..rest.map(spot => curve.line(spot))))
    }
    for prop in map.props { at(prop.at, circle(radius: 0.2 * unit, fill: luma(190))) }
    for door in map.doors {
      let spot = if door.to == none { door.at } else { door.at.zip(door.to).map(ends => ends.sum() / 2) }
      at(spot, square(size: 0.5 * unit, fill: white, stroke: 0.5pt))
    }
    for building in map.buildings {
      let (x, y, width, _) = building.area
      at((x + width / 2, y), move(dy: 2mm, text(fill: grey, caption(building.name))))
    }
    for (name, area) in (("Start", data.start), ("Goal", data.goal.area)) {
      if area != none {
        over(area, stroke: (paint: grey, thickness: 0.5pt))
        at(middle(area), capitals(6.5pt, name))
      }
    }
    for (index, each) in data.places.enumerate() {
      let before = data.places.slice(0, index).filter(other => is-near(each.at, other.at, 16mm)).len()
      at(each.at, circle(radius: 0.7mm, fill: black))
      at(each.at, move(dy: 2.2mm + before * 2.5mm, caption(each.name)))
    }
    // Each number goes in its area's corner, below any others that are in the way.
    let corners = ()
    for (index, event) in data.events.enumerate() {
      for (solid, area) in ((true, event.trigger), ..event.areas.map(area => (false, area))) {
        if area == none { continue }
        let corner = area.slice(0, 2).map(length => calc.max(0, length))
        over(area, stroke: (thickness: 0.8pt, dash: if solid { "dashed" } else { "dotted" }))
        if (corner, index, solid) in corners { continue }
        let before = corners.filter(each => is-near(each.first(), corner, 5mm)).len()
        at(corner, move(dx: 2.8mm, dy: 2.8mm + before * 5.2mm, badge(index + 1, solid: solid)))
        corners.push((corner, index, solid))
      }
    }
  })
  align(center, box(inset: (left: 6mm, top: 4mm), align(left + top, {
    set text(6.5pt, fill: grey)
    for x in ticks(columns) { at((x, 0), move(dy: -2.2mm, str(x))) }
    for y in ticks(rows) { at((0, y), move(dx: -3mm, str(y))) }
    text(fill: black, ground)
  })))
}

#text(fill: grey, capitals(9pt)[The GM's sheet · #data.game])
#text(22pt, font: slab, weight: "bold", say(data.title))
#if data.blurb != "" { emph(say(data.blurb)) }
#strong(say("The goal: " + data.goal.text))

#if data.notes != "" [
  = Notes
  #paragraphs(data.notes)
]

= The map
#block(breakable: false, width: 100%, {
  plan(data.map)
  if data.events != () {
    align(center, text(8pt, fill: grey)[
      A black number marks an area that sets an event off, and a white one where its effects fall.
    ])
  }
})

#if data.fixtures != () [= Locks, things and vehicles]
#for each in data.fixtures {
  let (x, y) = each.at
  block(above: 0.8em)[#strong(say(each.name)) #text(fill: grey)[at \[#x, #y\]] \ #say(each.facts)]
}

#if data.events != () [= Events]
#for (index, event) in data.events.enumerate() {
  block(above: 1.3em, sticky: true, grid(
    columns: (7mm, 1fr, auto),
    align: horizon,
    badge(index + 1),
    text(12pt, font: slab, weight: "bold", say(event.name)),
    text(8pt, fill: grey)[Fired in round #box(width: 8mm, stroke: (bottom: 0.5pt))],
  ))
  pad(left: 7mm, {
    say(event.sentence)
    if event.story != "" {
      block(fill: luma(238), inset: 2.5mm, width: 100%, emph(paragraphs(event.story)))
    }
    if event.notes != "" {
      block(stroke: (left: 1.5pt), inset: (left: 2.5mm, y: 0.5mm), paragraphs(event.notes))
    }
  })
}
