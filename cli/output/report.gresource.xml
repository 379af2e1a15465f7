<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/matchsmith">
    <file>report.css</file>
  </gresource>
</gresources>
