ui = [
  'font',
  'heading',
  'icons',
  'logo',
  'logo-small',
]
