<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.chancery.Chancery</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <name>Chancery</name>
  <summary>Design puzzles and games of chance</summary>
  <description>
    <p>Chancery is a studio of five tools for people who design puzzles and games of chance:</p>
    <ul>
      <li>Paint a sokoban or Chip's Challenge room and get its hardest block layout</li>
      <li>Design bingo goal lists and see the boards that Bingosync will deal</li>
      <li>Turn tagged spreadsheets into encounter tables</li>
      <li>Roll dice from a seed and see their exact odds</li>
      <li>Grow mazes and open worlds for interactive fiction</li>
    </ul>
  </description>
  <launchable type="desktop-id">chancery.desktop</launchable>
  <provides>
    <binary>chancery</binary>
    <binary>chancery-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
