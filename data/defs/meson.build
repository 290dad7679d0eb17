# In the order in which they are read: a definition can name only those that come before it.
defs_c = custom_target('defs',
                       input: ['projectiles.ini', 'weapons.ini', 'upgrades.ini', 'things.ini',
                               'textures.ini'],
                       output: 'defs.c', command: [embed_text, 'builtin_defs_file', '@INPUT@'],
                       capture: true)
