<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/matchsmith/Editor/kit">
    <file>kit.css</file>
    <file>page.ui</file>
    <file>presets.kit.json</file>
  </gresource>
</gresources>
