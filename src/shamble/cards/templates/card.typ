// One card: a face, the reference card, or the back.

#import "common.typ": *

#let (width, height) = data.card.map(side => side * 1mm)
#let low-ink = data.low_ink
#let border = 2.8mm
#let inner = width - 2 * border
#let title-height = 9.5mm
#let band-height = 4.6mm
#let padding = 2.4mm
// What the picture and the text share.
#let room = height - 2 * border - title-height - band-height
#let (least-picture, most-picture) = (20mm, 47mm)
#let text-sizes = (8.5pt, 8pt, 7.5pt, 7pt, 6.5pt, 6pt)

#let edge = if low-ink { white } else { ink }
#let panel = if low-ink { white } else { cream }
#let lettering = if low-ink { ink } else { cream }

#let blank(body) = block(width: width, height: height, fill: edge, inset: border, {
  set text(font: sans, fill: ink, size: 8pt)
  set par(leading: 0.48em, spacing: 0pt)
  set block(spacing: 0pt)
  body
})

#let title(name) = block(height: title-height, inset: (x: 1mm), {
  set text(font: slab, weight: "bold", fill: lettering)
  set par(leading: 0.36em)
  let sizes = (15pt, 13.5pt, 12pt, 11pt, 10pt, 9pt, 8pt, 7pt, 6pt)
  headline(name, sizes, inner - 2mm, title-height - 1.2mm)
})

#let window(body) = block(
  width: inner,
  height: room + band-height,
  radius: 1.8mm,
  clip: true,
  fill: panel,
  stroke: if low-ink { 0.6pt + ink },
  body,
)

#let sunset(sky, horizon, tall) = {
  place(rect(width: 100%, height: 100%, fill: gradient.linear(sky, horizon, angle: 90deg, space: rgb)))
  let moon = calc.min(tall, 47mm)
  place(center + bottom, dy: -0.24 * moon, circle(radius: moon / 3, fill: horizon.lighten(55%)))
}

#let picture(face, tall) = block(width: inner, height: tall, clip: true, {
  let (front, behind, photo_aspect) = face.picture
  let (_, sky, horizon) = face.colours.map(rgb)
  let whole(file, fit) = place(image(file, width: inner, height: tall, fit: fit))
  if photo_aspect != none {
    // A tall photo of a miniature would lose its head to the frame.
    let fills = calc.abs(calc.ln(photo_aspect / (inner / tall))) < 0.25
    if not low-ink and not fills { whole(behind, "stretch") }
    whole(front, if fills { "cover" } else { "contain" })
  } else {
    let ground = if low-ink { 0mm } else { 1.6mm }
    if not low-ink {
      sunset(sky, horizon, tall)
      place(bottom, image(behind, width: inner))
      place(bottom, rect(width: inner, height: ground + 0.2mm, fill: ink))
    }
    place(bottom + center, dy: -ground, image(front, height: calc.min(tall - ground, 38mm)))
  }
})

#let band(face, colour) = block(
  width: inner,
  height: band-height,
  inset: (x: padding),
  fill: if not low-ink { colour },
  stroke: if low-ink { (y: 0.6pt + colour) },
  context {
    set text(fill: if low-ink { colour } else { white })
    let label = capitals(6pt, face.label)
    let tags = text(6pt, face.tags)
    let fits = measure(label).width + measure(tags).width + 2mm < inner - 2 * padding
    align(horizon, if fits { label + h(1fr) + tags } else { label })
  },
)

#let rep(number, colour) = box(
  width: 11mm,
  height: 11mm,
  radius: 50%,
  fill: panel,
  stroke: 1.2pt + if low-ink { colour } else { ink },
  align(center + horizon, stack(
    spacing: 0.9mm,
    text(fill: colour, capitals(5pt, "Rep")),
    text(15pt, font: slab, weight: "bold", str(number)),
  )),
)

#let die(face, colour) = box(
  width: 15mm,
  height: 15mm,
  radius: if face.sides > 0 { 3mm } else { 50% },
  fill: if not low-ink { colour },
  stroke: 1.2pt + colour.darken(35%),
  align(center + horizon, text(
    if face.sides == 0 { 24pt } else if face.sides < 10 { 17pt } else { 14pt },
    font: slab,
    weight: "bold",
    fill: if low-ink { colour } else { white },
    face.roll,
  )),
)

#let wording(face, colour) = {
  let aside(words) = text(0.92em, style: "italic", fill: ink.lighten(22%), say(words))
  if face.roll != "" {
    let rule = stack(spacing: 0.8em, face.instruction, aside("Under 1? Discard, and draw again."))
    return grid(columns: (auto, 1fr), gutter: padding, align: horizon, die(face, colour), rule)
  }
  let facts = grid(
    columns: (5.3em, 1fr),
    align: top,
    column-gutter: 0.4em,
    row-gutter: 0.7em,
    ..face
      .facts
      .map(((label, words)) => (
        pad(top: 0.14em, text(0.8em, fill: colour, weight: "bold", hyphenate: true, say(upper(label)))),
        say(words),
      ))
      .flatten(),
  )
  let parts = (if face.facts != () { facts }, if face.notes != "" { aside(face.notes) })
  let rule = line(length: 100%, stroke: 0.4pt + colour.transparentize(55%))
  stack(spacing: 0.7em, ..parts.filter(part => part != none).intersperse(rule))
}

#let encounter(face) = blank(context {
  let colour = rgb(face.colours.first())
  let (words, wide) = (wording(face, colour), inner - 2 * padding)
  let within(picture, sizes) = fitting(sizes, wide, room - picture - 2 * padding, words)
  // The type gives a little before the picture does, and then the picture gives all it can.
  let size = within(36mm, text-sizes.slice(0, 3))
  if size == none { size = within(least-picture, text-sizes.slice(2)) }
  let cut = size == none
  if cut { overflow(face.name) }
  let words = block(width: wide, text(if cut { text-sizes.last() } else { size }, words))
  let needed = measure(words).height
  let tall = calc.max(least-picture, calc.min(most-picture, room - needed - 2 * padding))
  if needed == 0pt { tall = room }
  title(face.name)
  window({
    picture(face, tall)
    band(face, colour)
    let rest = room - tall
    block(height: rest, inset: padding, align(if cut { top } else { horizon }, words))
    if face.rep != none { place(top + left, dx: 1.5mm, dy: 1.5mm, rep(face.rep, colour)) }
  })
})

#let reference(face) = blank(context {
  let cell((zombies, civilians)) = stack(
    spacing: 0.5em,
    text(1.2em, weight: "bold", fill: rgb("#3f6428"), zombies.replace("-", "−")),
    text(fill: rgb("#8a5a10"), civilians.replace("-", "−")),
  )
  let words = stack(
    spacing: 1em,
    table(
      columns: (1.6fr, 1fr, 1.25fr, 1fr),
      align: (x, _) => horizon + if x == 0 { start } else { center },
      inset: (x: 0pt, y: 0.65em),
      stroke: (_, _) => (bottom: 0.4pt + ink.lighten(55%)),
      [],
      ..face.times.map(time => text(0.9em, weight: "bold", time)),
      ..face.areas.map(((area, row)) => (strong(say(area)), ..row.map(cell))).flatten(),
    ),
    [Add *Z* to a zombie card's number, and *C* to a civilian card's. Under 1, discard the card and draw the next.],
  )
  let size = fitting((9.5pt, ..text-sizes, 5pt), inner - 2 * padding, room + band-height - 2 * padding, words)
  if size == none { overflow(face.name) }
  title(face.name)
  window(block(height: 100%, inset: padding, {
    if size == none { text(5pt, words) } else { align(horizon, text(size, words)) }
  }))
})

#let front(face) = if face.type == "reference" { reference(face) } else { encounter(face) }

// It has no frame near the edge, which would show up a printer that is a little out.
#let back = blank(align(center + horizon, {
  let moon = block(width: 44mm, height: 44mm, radius: 50%, clip: true, stroke: 1.2pt + if low-ink { gray } else { amber }, {
    if not low-ink { sunset(rgb("#b4561f"), rgb("#ffd98a"), 44mm) }
    place(bottom + center, dy: -7mm, box(width: 46mm, image("horde.svg", width: 46mm)))
    place(bottom, rect(width: 100%, height: 7.2mm, fill: edge, stroke: if low-ink { (top: gray) }))
  })
  stack(
    spacing: 4mm,
    moon,
    text(font: slab, fill: lettering, capitals(17pt, "Encounter")),
    text(fill: if low-ink { gray } else { amber }, tracking: 0.3em, size: 7pt, "SHAMBLE"),
  )
}))
