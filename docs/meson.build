# The pages that F1 shows. A test checks that none of the README's is missing.
manual_resources = gnome.compile_resources(
  'manual-resources',
  'manual.gresource.xml',
  c_name: 'moot_manual',
)
