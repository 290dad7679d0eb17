actors = []
