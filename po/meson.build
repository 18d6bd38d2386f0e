# Compiles and installs each language of LINGUAS. `./dev words` makes the template.
import('i18n').gettext(meson.project_name())
