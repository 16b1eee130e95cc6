#import "../drawing.typ": picture, reflected

#let draw(node, x, y, width, height, fit, card) = {
  reflected(card, x, y, width, height, picture(node, width, height, clip: true))
}
