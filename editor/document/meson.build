editor_sources += files('clipboard.c', 'document.c', 'draft.c', 'draft_folder.c', 'drafts.c',
                        'file_pin.c', 'file_watch.c', 'foreign.c', 'history.c', 'new_level.c',
                        'table.c', 'workspace.c')
editor_sources += files('clip_text.c', 'clip_writer.c')
