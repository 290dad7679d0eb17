executable('record', 'record.c', dependencies: app_dep, build_by_default: false)
