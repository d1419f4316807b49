schema_resources = gnome.compile_resources(
  'schema-resources',
  'schemas.gresource.xml',
  c_name: 'moot_schemas',
)
