inih = dependency('inih')

app_sources = files(
  'app.c',
  'auto_scale.c',
  'bindings.c',
  'control.c',
  'controls.c',
  'demo.c',
  'flow.c',
  'headless.c',
  'ini_file.c',
  'invoker.c',
  'loop.c',
  'notices.c',
  'option_values.c',
  'options.c',
  'page.c',
  'pages_games.c',
  'pages_main.c',
  'pages_options.c',
  'parse.c',
  'progress.c',
  'routing.c',
  'save_file.c',
  'saves.c',
  'settings.c',
  'slow_load.c',
  'sound.c',
  'stage.c',
  'storage.c',
  'watch.c',
)
app_deps = [base_dep, image_dep, world_dep, cast_dep, game_dep, render_dep, audio_dep, ui_dep,
            platform_dep, inih]
app_lib = static_library('app', app_sources, dependencies: app_deps)
app_dep = declare_dependency(link_with: app_lib, dependencies: app_deps)

raybreach = executable('raybreach', 'main.c', dependencies: app_dep, install: true,
                       c_args: '-DRAYBREACH_VERSION="@0@"'.format(meson.project_version()))
