<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-chancery+json">
    <comment>Chancery document</comment>
    <sub-class-of type="application/json"/>
    <magic priority="60"><match type="string" offset="0:16" value="&quot;format&quot;: &quot;chancery-"/></magic>
    <glob pattern="*.rooms"/>
    <glob pattern="*.bingo"/>
  </mime-type>
  <mime-type type="application/x-chips-levelset">
    <comment>Chip's Challenge level set</comment>
    <magic><match type="string" offset="0" value="\xAC\xAA\x02"/></magic>
    <glob pattern="*.ccl"/>
  </mime-type>
  <mime-type type="application/x-chips2-level">
    <comment>Chip's Challenge 2 level</comment>
    <magic><match type="string" offset="0" value="CC2M"/></magic>
    <glob pattern="*.c2m"/>
  </mime-type>
  <mime-type type="text/x-sokoban">
    <comment>Sokoban collection</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.xsb"/>
    <glob pattern="*.sok"/>
    <glob pattern="*.slc"/>
  </mime-type>
  <mime-type type="text/x-chancery-room">
    <comment>Chancery room</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.room"/>
  </mime-type>
</mime-info>
