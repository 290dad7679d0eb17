install_man('bmp2c.1')
install_man('raybreach.6')
subdir('images')

install_data('examples/raybreach@.service', install_dir: 'lib/systemd/system')
install_subdir('examples/castle', install_dir: get_option('datadir') / 'raybreach/packs')
