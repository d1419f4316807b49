ritter_field = files('../support/armies.c', 'ritter-field.c')

foreach topic : ['combat', 'gestures', 'movement', 'symmetry', 'table']
  unit_tests += {'ritter-' + topic: ritter_field + files('test-ritter-' + topic + '.c')}
endforeach
