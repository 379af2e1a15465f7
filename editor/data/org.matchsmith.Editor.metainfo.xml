<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.matchsmith.Editor</id>
  <name>Matchsmith</name>
  <summary>Paint, check and play match-3 levels</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Matchsmith is a level editor for match-3 and falling-block games. After each edit it shows
      whether the level can be won and how hard it is, and the level can be played in the same
      window. Levels are plain JSON files that diff and merge well.
    </p>
  </description>
  <launchable type="desktop-id">org.matchsmith.Editor.desktop</launchable>
  <provides>
    <binary>matchsmith-editor</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
