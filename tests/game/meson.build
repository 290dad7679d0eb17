executable('playthrough', 'playthrough.c', 'flight.c', dependencies: game_dep)
