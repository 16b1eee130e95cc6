cards:
  power_broker:
    kind: mission
    name: Power Broker
    points: 2
    goal: has_colonies_of(3, energy)
    flavor: Every lamp in the Drift is on your meter.

  curator:
    kind: mission
    name: Curator
    points: 2
    goal: has_colonies_of(3, culture)
    flavor: Some collect paintings. You collect the painters.

  silver_tongue:
    kind: mission
    name: Silver Tongue
    points: 2
    goal: has_colonies_won_by(3, diplomacy)
    flavor: They still think it was their idea.

  majority_holder:
    kind: mission
    name: Majority Holder
    points: 2
    goal: has_colonies_won_by(3, economy)
    flavor: Why invade what you can invoice?

  wide_dominion:
    kind: mission
    name: Wide Dominion
    points: 3
    goal: has_most_colonies
    flavor: The map ran out of your colour.

  few_and_fine:
    kind: mission
    name: Few and Fine
    points: 2
    goal: has_fewest_colonies
    flavor: A small garden, well weeded.

  summit:
    kind: mission
    name: Summit
    points: 2
    goal: you.level >= 6
    flavor: There is nothing left to build but statues.

  full_reserves:
    kind: mission
    name: Full Reserves
    points: 2
    goal: you.energy >= 6
    flavor: Winter comes to stars as well.

  golden_age:
    kind: mission
    name: Golden Age
    points: 3
    goal: you.culture >= 5
    flavor: Nobody noticed until it was over.

  homecoming:
    kind: mission
    name: Homecoming
    points: 2
    goal: fleet_is_home
    flavor: Leave the harbour lights on.

  crown_jewel:
    kind: mission
    name: Crown Jewel
    points: 2
    goal: has_a_jewel
    flavor: One world that the others are measured by.

  small_change:
    kind: mission
    name: Small Change
    points: 3
    goal: has_small_change
    flavor: Pebbles make a road.

terms:
  has_most_colonies:
    is: all(rivals, count(colonies) < count(you.colonies))
    says: you have more colonies than each rival
  has_fewest_colonies:
    is: all(rivals, count(colonies) >= count(you.colonies))
    says: no rival has fewer colonies than you
  fleet_is_home:
    is: not any(ships_away)
    says: all your ships are at home
  has_a_jewel:
    is: any(you.colonies, points >= 7)
    says: you have a colony worth 7 points
  has_small_change:
    is: count(you.colonies where points <= 2) >= 4
    says: you have at least 4 colonies worth 1 or 2 points
