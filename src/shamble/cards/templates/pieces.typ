// Splits runs of text into words and characters for pieces.py. It prints nothing.

#let (runs, scripts) = json(bytes(sys.inputs.data))

#let word = regex(scripts.values().map(pattern => "(" + pattern + ")").join("|"))
#let emoji = regex("^(\\p{Emoji_Presentation}|\\p{Emoji}[\\x{fe0f}\\x{20e3}\\x{200d}\\p{Emoji_Modifier}])")
// Libertinus, which comes with typst, has these letters, so no accent can lose its letter.
#let built-in = regex("^[\\s\\p{ASCII}\\p{Latin}\\p{Greek}\\p{Cyrillic}\\p{Hebrew}]")
#let invisible = regex("\\p{Default_Ignorable_Code_Point}")

#let piece(text, script) = (
  text: text,
  visible: text.replace(invisible, ""),
  script: script,
  is_emoji: emoji in text,
  is_built_in: built-in in text,
)

#let characters(text) = text.clusters().filter(each => each.len() > 1).map(each => piece(each, none))

#let pieces(run) = {
  let done = 0
  for found in run.matches(word) {
    characters(run.slice(done, found.start))
    (piece(found.text, scripts.keys().at(found.captures.position(each => each != none))),)
    done = found.end
  }
  characters(run.slice(done))
}

#metadata(runs.map(pieces)) <pieces>
