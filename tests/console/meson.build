# The real game in a virtual PC; see docs/testing.md.
if meson.is_cross_build() and host_machine.cpu_family() not in ['arm', 'aarch64']
  subdir_done()
endif

png_to_ppm = executable('png-to-ppm', 'png_to_ppm.c', dependencies: dependency('libpng'))
guest_tools = [
  executable('fake-device', 'guest/fake_device.c', dependencies: libevdev),
  executable('fake-eld', 'guest/fake_eld.c'),
  executable('is-grabbed', 'guest/is_grabbed.c'),
  executable('on-pty', 'guest/on_pty.c'),
  shared_module('slow-file', 'guest/slow_file.c', dependencies: dependency('dl')),
  shared_module('slow-sync', 'guest/slow_sync.c'),
  shared_module('stall', 'guest/stall.c'),
]

python = find_program('python3', required: false)
# The longest start first, and all before the quick tests, so that no core is left idle at the end.
modules = ['watchdog', 'displays', 'devices', 'switching', 'origins', 'sound', 'keyboard', 'menus',
           'sudo', 'scaling']
foreach name : meson.is_cross_build() ? ['arm'] : modules
  programs = guest_tools + (name == 'sudo' ? [test_app_sudo] : [])
  programs += name == 'keyboard' ? tutorial_programs : []
  if python.found()
    test('console-' + name, python, suite: 'console', timeout: 1200, priority: 1,
         workdir: meson.current_build_dir(),
         args: ['-B', files('run.py'), 'test_' + name, raybreach, png_to_ppm, programs])
  else
    test('console-' + name, find_program('sh'), suite: 'console',
         args: ['-c', 'echo skipped: python3 is missing; exit 77'])
  endif
endforeach
