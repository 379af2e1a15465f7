<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/matchsmith/Editor">
    <file>icons/scalable/actions/flow-symbolic.svg</file>
    <file>icons/scalable/actions/heat-map-symbolic.svg</file>
    <file>icons/scalable/actions/layers-symbolic.svg</file>
    <file>icons/scalable/actions/mirror-left-right-symbolic.svg</file>
    <file>icons/scalable/actions/mirror-up-down-symbolic.svg</file>
    <file>icons/scalable/actions/tool-brush-symbolic.svg</file>
    <file>icons/scalable/actions/tool-fill-symbolic.svg</file>
    <file>icons/scalable/actions/tool-line-symbolic.svg</file>
    <file>icons/scalable/actions/tool-pick-symbolic.svg</file>
    <file>icons/scalable/actions/tool-rectangle-symbolic.svg</file>
    <file>icons/scalable/actions/tool-select-symbolic.svg</file>
    <file>icons/scalable/apps/org.matchsmith.Editor.svg</file>
  </gresource>
</gresources>
