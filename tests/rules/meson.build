ritter_field = files('../support/armies.c', 'ritter-field.c')

foreach topic : ['combat', 'gestures', 'movement', 'symmetry', 'table']
  unit_tests += {'ritter-' + topic: ritter_field + files('test-ritter-' + topic + '.c')}
endforeach

ancient_field = files('../support/armies.c', 'ancient-field.c')
unit_tests += {
  'ancient-campaign': ancient_field + files('../support/game.c', 'test-ancient-campaign.c'),
  'ancient-example': ancient_field + files('test-ancient-example.c'),
  'ancient-general': ancient_field + files('counsel.c', 'test-ancient-general.c'),
  'ancient-rules': ancient_field + files('test-ancient-rules.c'),
}
seven_years_table = files('../support/armies.c', '../support/game.c', 'seven-years-table.c')
unit_tests += {'seven-years-combat': seven_years_table + files('test-seven-years-combat.c')}
unit_tests += {'seven-years-movement': seven_years_table + files('test-seven-years-movement.c')}
unit_tests += {'dark-ages': files('../support/armies.c', '../support/game.c', 'test-dark-ages.c')}

foreach topic : ['campaign', 'combat', 'command']
  unit_tests += {
    'order-cards-' + topic: files('../support/armies.c', '../support/game.c', 'order-cards-field.c')
    + files('test-order-cards-' + topic + '.c'),
  }
endforeach

scripted = files('../support/armies.c', '../support/game.c', '../support/script.c')
unit_tests += {
  'dark-ages': scripted + files('test-dark-ages.c'),
  'dark-ages-general': files('../support/armies.c', 'counsel.c', 'test-dark-ages-general.c'),
  'samurai-general': files('../support/armies.c', 'counsel.c', 'test-samurai-general.c'),
  'samurai': scripted + files('test-samurai.c'),
}

counsel = files('counsel.c')
unit_tests += {
  'order-cards-general': counsel
  + files('../support/armies.c', 'order-cards-field.c', 'test-order-cards-general.c'),
  'seven-years-general': counsel + seven_years_table + files('test-seven-years-general.c'),
}
