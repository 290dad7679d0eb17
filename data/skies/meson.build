skies = []
