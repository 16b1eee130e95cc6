// Measures a drawing, and fails if it cannot be drawn.

#context {
  let size = measure(image(sys.inputs.job))
  [#metadata(size.width / size.height)<report>]
}
