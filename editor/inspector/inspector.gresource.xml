<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/matchsmith/Editor/inspector">
    <file>difficulty_page.ui</file>
    <file>inspector.css</file>
    <file>inspector.ui</file>
    <file>moves_chart.ui</file>
    <file>seed_finder.ui</file>
  </gresource>
</gresources>
