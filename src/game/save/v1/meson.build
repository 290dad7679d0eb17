v1_levels = files(
  'levels/01-loading-dock.level',
  'levels/02-offices.level',
  'levels/03-laboratories.level',
  'levels/04-courtyard.level',
  'levels/05-server-halls.level',
  'levels/06-sewers.level',
  'levels/07-foundry.level',
  'levels/08-reactor.level',
)
v1_levels_c = custom_target('v1-levels', input: v1_levels, output: 'v1_levels.c',
                            command: [embed_text, 'v1_level', '@INPUT@'], capture: true)
