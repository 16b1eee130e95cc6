// What Typst cannot draw itself (masks, tints, fading and blur) it is given as a small SVG, put
// together from numbers, checked colours and the `.uri` copy of a picture. Its unit is the point.

#let written(value) = if type(value) == str { value } else if type(value) == array {
  value.map(written).join(" ")
} else { repr(calc.round(if type(value) == length { value.pt() } else { value }, digits: 4)) }

#let tag(name, ..parts) = {
  let attributes = parts.named().pairs().map(((key, value)) => {
    " " + key + "='" + written(value) + "'"
  })
  "<" + name + attributes.join() + ">" + parts.pos().join() + "</" + name + ">"
}
#let matrix(..numbers) = "matrix(" + written(numbers.pos()) + ")"
#let around(width, height, margin) = (
  x: -margin,
  y: -margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
)

#let svg(area, body) = {
  let size = (width: area.width, height: area.height)
  let source = tag("svg", body, xmlns: "http://www.w3.org/2000/svg", viewBox: area.values(), ..size)
  box(..size, image(bytes(source), format: "svg", ..size, fit: "stretch"))
}

#let embedded(file, ..box) = tag("image", href: read(file + ".uri"), preserveAspectRatio: "none", ..box)
#let mask(id, area, body, by: "alpha") = tag(
  "mask",
  body,
  id: id,
  maskUnits: "userSpaceOnUse",
  style: "mask-type:" + by,
  ..area,
)
// The area in one colour, wherever `body` is not clear.
#let silhouette(id, area, body, color) = {
  mask(id, area, body) + tag("g", tag("rect", fill: color, ..area), mask: "url(#" + id + ")")
}
