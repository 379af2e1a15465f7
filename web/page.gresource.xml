<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/matchsmith/page">
    <file compressed="true">page.js</file>
    <file compressed="true">page.css</file>
  </gresource>
</gresources>
