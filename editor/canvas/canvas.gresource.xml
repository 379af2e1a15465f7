<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/matchsmith/Editor/canvas">
    <file>canvas.css</file>
    <file>canvas.ui</file>
    <file>brush_panel.ui</file>
    <file>heat_bar.ui</file>
  </gresource>
</gresources>
