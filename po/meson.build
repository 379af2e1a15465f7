# Meson only compiles and installs the catalogues. scripts/translations updates them, and finds the
# sources itself, so there is no POTFILES to keep.
i18n = import('i18n')
with_translations = intl.found() and find_program('msgfmt', required: get_option('nls')).found()
catalogues = with_translations ? i18n.gettext(meson.project_name())[0] : []
