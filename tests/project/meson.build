test(
  'project',
  find_program('python3'),
  args: files('test_project.py'),
  depends: [warmoot, cli, desktop_file, metainfo_file, catalogues],
  env: {'WARMOOT_BUILD': meson.project_build_root(), 'PYTHONDONTWRITEBYTECODE': '1'},
  protocol: 'tap',
  suite: 'project',
  timeout: 600,
)
