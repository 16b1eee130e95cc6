icons:
  aggression: {file: icons/axe.svg, color: "#a5312a"}
  courage: {like: flame, color: "#b9621a"}
  practicality: {like: gear, color: "#6b5433"}
  empathy: {file: icons/speech.svg, color: "#2f7346"}
  caution: {like: eye, color: "#2b5f94"}
  spirituality: {file: icons/spiral.svg, color: "#1d7072"}

  energy: {like: sun, color: "#b07d12"}
  health: {like: heart, color: "#a5312a"}
  terror: {like: skull, color: "#4b3a66"}

  food: {file: icons/loaf.svg, color: "#93622a"}
  wealth: {like: coin, color: "#b07d12"}
  reputation: {like: crown, color: "#2b5f94"}
  magic: {file: icons/spark.svg, color: "#6f3f9c"}
  experience: {like: star, color: "#2f7346"}

  # Keys and their bonuses. The lightning bolt is the built-in `bolt`.
  free: {file: icons/ring.svg, color: "#5d5850"}
  hit: {file: icons/hit.svg, color: "#a5312a"}
  draw: {like: card}
  up: {file: icons/up.svg, color: "#2f7346"}
  down: {file: icons/down.svg, color: "#a5312a"}
  sway: {file: icons/sway.svg, color: "#2b5f94"}

  menhir: {file: icons/menhir.svg}
  dream: {like: moon}
  time: {like: hourglass}
