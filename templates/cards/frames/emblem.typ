#import "../drawing.typ": at, picture

// One that is any smaller cannot be told from another.
#let draw(node, x, y, width, height, fit, card) = if calc.min(width, height) >= 7mm {
  at(x, y, picture(node, width, height))
}
