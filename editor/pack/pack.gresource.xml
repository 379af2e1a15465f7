<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/matchsmith/Editor/pack">
    <file>pack.css</file>
    <file>welcome.ui</file>
  </gresource>
</gresources>
