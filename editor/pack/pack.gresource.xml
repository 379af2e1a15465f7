<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/matchsmith/Editor/pack">
    <file>curve.ui</file>
    <file>level_card.ui</file>
    <file>pack.css</file>
    <file>sidebar.ui</file>
    <file>welcome.ui</file>
  </gresource>
</gresources>
