#import "../drawing.typ": picture

// One that is any smaller cannot be told from another.
#let draw(node, x, y, width, height, fit, card) = if calc.min(width, height) >= 7mm {
  picture(node, x, y, width, height)
}
