<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/matchsmith/Editor/explain">
    <file>explain.css</file>
    <file>explain_page.ui</file>
  </gresource>
</gresources>
