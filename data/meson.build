data_resources = gnome.compile_resources('data-resources', 'data.gresource.xml', c_name: 'moot_data')

datadir = get_option('datadir')

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime/packages')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(
  'icons' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)

# Both are bundled in the programs. These copies are for people to start their own from.
install_subdir('scenarios', install_dir: datadir / 'warmoot/examples')
install_data('../schemas/scenario.xsd', install_dir: datadir / 'warmoot/examples')
install_subdir('examples', install_dir: datadir / 'warmoot')

install_man('man/warmoot.1', 'man/warmoot-cli.1')

cache_updaters = {
  'gtk_update_icon_cache': ['gtk4-update-icon-cache', 'gtk-update-icon-cache'],
  'update_desktop_database': ['update-desktop-database'],
  'update_mime_database': ['update-mime-database'],
}
updates = {}
foreach update, programs : cache_updaters
  updates += {update: find_program(programs, required: false).found()}
endforeach
gnome.post_install(kwargs: updates)
