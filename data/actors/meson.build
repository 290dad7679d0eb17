actors = [
  'bomber',
  'boss',
  'drone',
  'guard',
  'heavy',
  'mender',
  'overseer',
  'rusher',
  'shielder',
  'sniper',
  'turret',
]
