icons:
  low: {file: icons/low.svg}
  high: {file: icons/high.svg}
