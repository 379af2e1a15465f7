editor_sources += files(
  'art_files.c', 'clip_text.c', 'clip_writer.c', 'clipboard.c', 'disk_file.c', 'document.c',
  'draft.c', 'draft_folder.c', 'drafts.c', 'file_pin.c', 'file_watch.c', 'foreign.c', 'history.c',
  'kit_choice.c', 'kit_document.c', 'kit_levels.c', 'kit_paths.c', 'level_edits.c', 'lineage.c',
  'losses.c', 'new_level.c', 'paths.c', 'table.c', 'workspace.c',
)
