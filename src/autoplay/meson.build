core_sources += files('autoplay.c')
