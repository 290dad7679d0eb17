guns = [
  'breacher',
  'pistol',
  'rifle',
  'shotgun',
]
