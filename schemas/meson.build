schema_resources = gnome.compile_resources(
  'schema-resources',
  'schemas.gresource.xml',
  c_name: 'moot_schemas',
)

# Compiled here too, so that the program runs from its build folder.
settings_schema = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
install_data(app_id + '.gschema.xml', install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
gnome.post_install(glib_compile_schemas: true)
