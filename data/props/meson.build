props = []
