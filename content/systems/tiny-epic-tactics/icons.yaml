icons:
  health: {like: heart, color: "#b5342c"}
  ammo: {file: icons/ammo.svg, color: "#2f7442"}
  mana: {like: drop, color: "#2d62ad"}
  movement: {like: boot}
  melee: {like: sword}
  missile: {file: icons/bow.svg}
  spell: {like: book}
  range: {like: target}
  knock: {file: icons/knock.svg, color: "#b5342c"}
  miss: {file: icons/miss.svg, color: "#2f7442"}
  power: {file: icons/power.svg, color: "#2d62ad"}
  passive: {like: gear}
  reactive: {like: bolt}
  fighter: {like: shield}
  rogue: {file: icons/mask.svg}
  wizard: {file: icons/hat.svg}
  beast: {file: icons/paw.svg}
