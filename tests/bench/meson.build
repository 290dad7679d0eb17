benchmark('tick', executable('bench-tick', 'tick.c', dependencies: game_dep))
