app_sources = files(
  'app.c',
  'attract.c',
  'auto_scale.c',
  'flow.c',
  'loaded_level.c',
  'loop.c',
  'notices.c',
  'routing.c',
  'slow_load.c',
  'sound.c',
  'watch.c',
  'cli/headless.c',
  'cli/option_values.c',
  'cli/options.c',
  'input/bindings.c',
  'input/command_builder.c',
  'input/control.c',
  'pages/games.c',
  'pages/main_pages.c',
  'pages/options.c',
  'pages/page.c',
  'store/invoker.c',
  'store/progress.c',
  'store/save_file.c',
  'store/saves.c',
  'store/settings.c',
  'store/storage.c',
)
app_deps = [base_dep, image_dep, world_dep, cast_dep, game_dep, render_dep, audio_dep, ui_dep,
            platform_dep, bot_dep]
app_lib = static_library('app', app_sources, dependencies: app_deps)
app_dep = declare_dependency(link_with: app_lib, dependencies: app_deps)

raybreach = executable('raybreach', 'main.c', dependencies: app_dep, install: true,
                       c_args: '-DRAYBREACH_VERSION="@0@"'.format(meson.project_version()))
