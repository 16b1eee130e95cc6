#import "../drawing.typ": picture
#import "../text.typ": scaled-size

#let natural-width(node, fit, sideways) = scaled-size(node, fit.scale)
#let natural-height(node, width, fit) = scaled-size(node, fit.scale)

#let draw(node, x, y, width, height, fit, card) = picture(node, x, y, width, height)
