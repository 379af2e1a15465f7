<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/matchsmith/Editor/icons/scalable/actions">
    <file>dice-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/matchsmith/Editor/figures">
    <file>bot_chooser.ui</file>
  </gresource>
</gresources>
