<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/matchsmith/Editor">
    <file alias="gtk/help-overlay.ui">shortcuts.ui</file>
  </gresource>
  <gresource prefix="/org/matchsmith/Editor/window">
    <file>window.css</file>
    <file>window.ui</file>
  </gresource>
</gresources>
