guns = []
