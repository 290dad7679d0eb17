install_man('bmp2c.1')
