// Sets emoji, and scripts that need shaping, in the fonts that fonts.py has chosen for them.

#let (scripts, signs) = json("fonts.json")

#let set-in(choice, found) = if choice.family == none {
  text(font: "DejaVu Sans Mono", "□" * found.text.clusters().len())
} else {
  // A family's other faces often have fewer letters.
  set text(weight: "regular") if not choice.has_bold
  text(font: choice.family, style: "normal", fallback: false, found)
}

#let escaped(sign) = sign.codepoints().map(each => "\\x{" + str(each.to-unicode(), base: 16) + "}").join()

#let with-fonts(body) = {
  let rules = scripts.pairs().map(((words, choice)) => (words, found => set-in(choice, found)))
  if signs.len() > 0 {
    rules.push((signs.keys().map(escaped).join("|"), found => set-in(signs.at(found.text), found)))
  }
  rules.fold(body, (inner, (pattern, shown)) => {
    show regex(pattern): shown
    inner
  })
}
