icons:
  move: {file: icons/rocket.svg}
  energy: {like: bolt, color: "#e8960c"}
  culture: {file: icons/lyre.svg, color: "#c457c9"}
  diplomacy: {file: icons/speech.svg, color: "#2f9bdb"}
  economy: {file: icons/bars.svg, color: "#2fae72"}
  colony: {file: icons/dome.svg}
  points: {like: star}
  planet: {file: icons/planet.svg}
  galaxy: {file: icons/galaxy.svg}
