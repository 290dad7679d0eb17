# The campaign, in the order of play. A last file with "-secret-" in its name is the secret level:
# an `exit=secret` leads to it, and it leads to the level after the one that has that exit.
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

campaign_c = custom_target('campaign', input: levels, output: 'campaign.c',
                           command: [embed_text, 'campaign_level', '@INPUT@'], capture: true)
