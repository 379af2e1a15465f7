<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/matchsmith/Editor/icons/scalable/actions">
    <file>dice-symbolic.svg</file>
  </gresource>
</gresources>
