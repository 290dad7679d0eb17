install_man('bmp2c.1')
install_man('raybreach.6')
subdir('images')
