application_id = 'org.setpiece.Setpiece'

# The ending, the installed name's ending, the kind of file, and where it goes.
foreach row : [
  ['.desktop.in', '.desktop', 'desktop', 'applications'],
  ['.metainfo.xml.in', '.metainfo.xml', 'xml', 'metainfo'],
  ['.mime.xml.in', '.xml', 'xml', 'mime/packages'],
]
  import('i18n').merge_file(
    input: application_id + row[0],
    output: application_id + row[1],
    type: row[2],
    po_dir: meson.project_source_root() / 'po',
    install: true,
    install_dir: get_option('datadir') / row[3],
  )
endforeach

install_man('man/setpiece.1', 'man/setpiece-cli.1', 'man/setpiece-run.1')

# Meson skips this under DESTDIR, where a package's triggers do it.
import('gnome').post_install(
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', 'gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
