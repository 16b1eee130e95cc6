decks:
  starter:
    name: Starting deck
    cards: {coal_wagon: 4, milk_van: 3, third_class: 2, rust_bucket: 1}
    size: 10

# There are copies enough for four players.
cards:
  coal_wagon:
    kind: car
    name: Coal Wagon
    count: 16
    cargo: goods
    weight: 2
    coins: 1
    flavor: Most of it is for the journey.

  milk_van:
    kind: car
    name: Milk Van
    count: 12
    cargo: goods
    weight: 1
    coins: 1
    flavor: On the branch line, it arrives as butter.

  third_class:
    kind: car
    name: Third Class
    count: 8
    cargo: passenger
    weight: 2
    stars: 1
    flavor: There is no second.

  rust_bucket:
    kind: car
    name: Rust Bucket
    count: 4
    cargo: goods
    weight: 3
    flavor: It came with the railway.

  engine:
    name: Your Engine
    count: 4
    layout: engine
    back: car_back
    manual: true
    text: |
      1. **Draw** 3 cars.
      2. **Couple** cars from your hand that fit, or blind from your deck. If your <weight> passes the line's <steam>, you stall.
      3. **Arrive** for your train's <star>, unless you stalled. Take its <coin> either way. Discard train and hand.
      4. **Buy** cars, onto the top of your deck.
