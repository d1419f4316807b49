catalogues = i18n.gettext(
  meson.project_name(),
  preset: 'glib',
  args: '--add-comments=Translators',
  data_dirs: meson.current_source_dir(),
)[0]
