// One side of a card to a page, with the card's border carried on into the bleed.

#import "card.typ": *

#let bleed = data.bleed * 1mm

#set document(title: "Encounter deck")
#set page(width: width, height: height, margin: 0pt, bleed: bleed, fill: edge)
// A PDF marks where to trim. typst leaves a page's own bleed out of a picture, so there it is margin.
#set page(width: width + 2 * bleed, height: height + 2 * bleed, margin: bleed, bleed: 0pt) if data.pictures

#for face in data.sides { page(if face == none { back } else { front(face) }) }
