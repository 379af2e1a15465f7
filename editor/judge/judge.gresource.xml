<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/matchsmith/Editor/judge">
    <file>judge.css</file>
    <file>findings_view.ui</file>
  </gresource>
</gresources>
