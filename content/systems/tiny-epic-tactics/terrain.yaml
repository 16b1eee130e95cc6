terrain:
  grass:
    color: "#cfdfa3"
  forest:
    color: "#5f9a62"
  water:
    cost: 2
    color: "#8cc3e0"
  village:
    color: "#e8b873"
  peak:
    cost: 2
    color: "#e9e6f0"
  ballista:
    cost: 2
    color: "#b9856b"
