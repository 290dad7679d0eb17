ui = [
  'font',
  'glowing',
  'heading',
  'icons',
  'logo',
  'logo-small',
]
