# The campaign, in the order of play.
levels = files(
  '01-gatehouse.level',
)

campaign_c = custom_target('campaign', input: levels, output: 'campaign.c',
                           command: [embed_levels, '@INPUT@'], capture: true)
