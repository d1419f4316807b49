app_sources += files('house-rules.c', 'rule-dialog.c')
