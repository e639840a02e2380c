// Type and colours for everything that is printed. Libertinus comes with typst.

#let data = json("data.json")

#let slab = ("Roboto Slab", "Rockwell", "Libertinus Serif")
#let sans = (
  "Inter", "Segoe UI", "Helvetica Neue", "Roboto", "Liberation Sans", "DejaVu Sans",
  "Libertinus Serif",
)
#let ink = rgb("#14121a")
#let cream = rgb("#f6eedc")
#let amber = rgb("#ffb84d")
#let rust = rgb("#8a4218")

#let capitals(size, body) = text(size, weight: "bold", tracking: 0.06em, upper(body))

#let right-to-left = regex("^\\P{L}*[\\p{Hebrew}\\p{Arabic}\\p{Syriac}\\p{Thaana}\\p{Nko}]")

// A long word may break anywhere but after a mark, which may be what joins two letters.
#let wrappable(words) = {
  let breakable(part) = if part.ends-with(regex("\\p{M}")) { part } else { part + sym.zws }
  words.replace(regex("\\S{22,}"), long => long.text.clusters().map(breakable).join())
}

// A user's text, as a paragraph that runs the way its script does.
#let say(words) = block(width: 100%, {
  set text(dir: rtl) if words.contains(right-to-left)
  wrappable(words)
})

// The first of `sizes` at which `body` is no taller than `height`, or none. Needs a context.
#let fitting(sizes, width, height, body) = sizes.find(size => (
  measure(block(width: width, text(size, body))).height <= height
))

// Tells the program that something had to be cut short.
#let overflow(name) = [#metadata(name) <overflow>]

// Text on as few lines and as large as the box allows.
#let headline(words, sizes, width, height) = context {
  let short = words.split().filter(word => word.clusters().len() < 22)
  let narrow = sizes.filter(size => short.all(word => measure(text(size, word)).width <= width))
  let size = fitting(narrow, width, height, say(words))
  if size == none { overflow(words) }
  block(width: width, height: height, clip: size == none, {
    set text(if size == none { sizes.last() } else { size })
    align(if size == none { top } else { horizon }, say(words))
  })
}
