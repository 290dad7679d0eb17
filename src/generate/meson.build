generate_sources = files(
  'attempt.c',
  'budget.c',
  'decor.c',
  'sketch.c',
  'fights.c',
  'generate.c',
  'glyphs.c',
  'layout.c',
  'link.c',
  'loops.c',
  'passage.c',
  'piece.c',
  'graph.c',
  'drawing.c',
  'spec.c',
  'story.c',
  'supplies.c',
  'table.c',
  'windows.c',
  'writer.c',
)
generate_lib = static_library('generate', generate_sources, pieces_c, dependencies: bot_dep)
generate_dep = declare_dependency(link_with: generate_lib, dependencies: bot_dep)
