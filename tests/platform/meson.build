subdir('display')
