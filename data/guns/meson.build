guns = [
  'breacher',
  'pistol',
  'raygun',
  'rifle',
  'shotgun',
  'wrench',
]
