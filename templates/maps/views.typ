// Draws part of a map, or of a page that is tiled as one. Lengths arrive in millimetres.

#let centred(x, y, body) = place(dx: x - 150mm, dy: y - 50mm, box(
  width: 300mm,
  height: 100mm,
  align(center + horizon, body),
))

#let set-label(label) = {
  let (size, color) = (label.size * 1mm, rgb(label.color))
  let words(size) = text(size: size, fill: color, weight: if label.bold { 700 } else { 400 }, label.text)
  let fitted = if label.text.len() < 4 { words(size) } else {
    context words(size * calc.min(1, label.room * 1mm / calc.max(measure(words(size)).width, 1pt)))
  }
  centred(..label.at.map(length => length * 1mm), if label.plate {
    box(fill: white, stroke: size / 16 + color, radius: size / 3, inset: size / 4, fitted)
  } else { fitted })
}

#let view(part) = box(width: part.width * 1mm, height: part.height * 1mm, clip: true, {
  set align(top + left)
  if "page" in part {
    let (x, y, width, height) = part.whole.map(length => length * 1mm)
    let whole = image(part.file, page: part.page, width: width, height: height, fit: "stretch")
    place(dx: x, dy: y, box(width: width, height: height, whole))
  } else { place(image(part.file, width: 100%, height: 100%, fit: "stretch")) }
  for label in part.labels { set-label(label) }
})
