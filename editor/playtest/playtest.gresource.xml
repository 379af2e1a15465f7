<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/matchsmith/Editor/playtest">
    <file>card.ui</file>
    <file>options.ui</file>
    <file>playtest.ui</file>
    <file>scoreboard.ui</file>
    <file>tutorial_bar.ui</file>
    <file>playtest.css</file>
  </gresource>
  <gresource prefix="/org/matchsmith/Editor/icons/scalable/actions">
    <file alias="playtest-bot-symbolic.svg">icons/playtest-bot-symbolic.svg</file>
    <file alias="playtest-hammer-symbolic.svg">icons/playtest-hammer-symbolic.svg</file>
    <file alias="playtest-hint-symbolic.svg">icons/playtest-hint-symbolic.svg</file>
    <file alias="playtest-shuffle-symbolic.svg">icons/playtest-shuffle-symbolic.svg</file>
    <file alias="playtest-solution-symbolic.svg">icons/playtest-solution-symbolic.svg</file>
    <file alias="playtest-star-symbolic.svg">icons/playtest-star-symbolic.svg</file>
    <file alias="playtest-swap-symbolic.svg">icons/playtest-swap-symbolic.svg</file>
    <file alias="playtest-tutorial-symbolic.svg">icons/playtest-tutorial-symbolic.svg</file>
  </gresource>
</gresources>
