// Draws an SVG on a clear page, to find how much of it is inked.

#set page(width: auto, height: auto, margin: 0pt, fill: none)
#image(bytes(sys.inputs.job), format: "svg", width: 1000pt, height: 1000pt, fit: "stretch")
