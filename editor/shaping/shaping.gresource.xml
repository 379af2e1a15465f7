<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/matchsmith/Editor/shaping">
    <file>candidate_card.ui</file>
    <file>gallery.ui</file>
    <file>profile_chooser.ui</file>
    <file>shaping.css</file>
    <file>tune_dialog.ui</file>
    <file>tuning_row.ui</file>
  </gresource>
</gresources>
