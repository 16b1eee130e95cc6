#import "../drawing.typ": picture

#let draw(node, x, y, width, height, fit, card) = {
  picture(node, x, y, width, height, clip: true, card: card)
}
