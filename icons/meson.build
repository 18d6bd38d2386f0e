# The icons that other programs show. The editor has all of them compiled in.
foreach icon : [
  'scalable/apps/org.setpiece.Setpiece.svg',
  'scalable/mimetypes/application-x-setpiece-level.svg',
  'symbolic/apps/org.setpiece.Setpiece-symbolic.svg',
]
  install_data(icon, install_dir: get_option('datadir') / 'icons/hicolor', preserve_path: true)
endforeach
