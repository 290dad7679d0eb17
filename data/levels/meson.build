# The files of the built-in pack, in the order in which pack.ini names them.
levels = files(
  '01-loading-dock.level',
  '02-offices.level',
  '03-laboratories.level',
  '04-courtyard.level',
  '05-server-halls.level',
  '06-sewers.level',
  '07-foundry.level',
  '08-reactor.level',
  '09-lift-shaft.level',
  '10-assembly-line.level',
  '11-cold-storage.level',
  '12-overseer.level',
  '13-secret-showroom.level',
)

campaign_c = [
  custom_target('campaign', input: levels, output: 'campaign.c',
                command: [embed_text, 'campaign_level', '@INPUT@'], capture: true),
  custom_target('campaign-manifest', input: 'pack.ini', output: 'campaign_manifest.c',
                command: [embed_text, 'campaign_manifest', '@INPUT@'], capture: true),
]
