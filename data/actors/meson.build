actors = [
  'boss',
  'drone',
  'guard',
  'heavy',
  'rusher',
  'turret',
]
