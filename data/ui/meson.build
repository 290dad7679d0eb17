ui = [
  'ending',
  'font',
  'glowing',
  'heading',
  'icons',
  'logo',
  'logo-small',
]
