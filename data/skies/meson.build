skies = [
  'day',
  'dusk',
  'night',
]
