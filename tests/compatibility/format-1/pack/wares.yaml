# yaml-language-server: $schema=./.tablewright/schema.json

kinds:
  wares:
    name: ""
    fields:
      price:
        type: number

cards:
  rope:
    kind: wares
    name: Rope
    price: 9

  lamp:
    kind: wares
    name: Lamp
    price: 3
