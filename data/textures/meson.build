textures = []
