// Each face on a page of its own size, and then the back.

#import "card.typ": *

#set page(width: width, height: height, margin: 0pt, fill: edge)

#for card in (..data.faces.map(front), back) { page(card) }
