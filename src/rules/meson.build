core_sources += files('registry.c')

subdir('ancient-warrior')
subdir('ritter')
subdir('order-cards')
subdir('seven-years')
subdir('dark-ages')
subdir('samurai')
