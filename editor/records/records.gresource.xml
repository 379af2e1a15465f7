<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/matchsmith/Editor/records">
    <file>attempt_list.ui</file>
    <file>people_row.ui</file>
    <file>records.css</file>
  </gresource>
</gresources>
