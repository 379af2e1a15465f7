<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/matchsmith/Editor/overview">
    <file>curve.ui</file>
    <file>curve_editor.ui</file>
    <file>curve_panel.ui</file>
    <file>level_card.ui</file>
    <file>overview.css</file>
    <file>overview.ui</file>
    <file>setter.ui</file>
    <file>sidebar.ui</file>
    <file>table.ui</file>
    <file>things_chart.ui</file>
  </gresource>
</gresources>
