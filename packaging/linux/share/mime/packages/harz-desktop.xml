<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-harz">
    <comment>Harz Desktop game</comment>
    <comment xml:lang="de">Harz-Desktop-Partie</comment>
    <sub-class-of type="application/json"/>
    <icon name="harz-desktop"/>
    <glob pattern="*.harz"/>
  </mime-type>
</mime-info>
