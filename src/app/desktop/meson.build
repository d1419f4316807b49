app_sources += files('desktop.c', 'help-page.c', 'help.c', 'preferences.c')
