<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/quadrille/view/board">
    <file>coach.ui</file>
    <file>legend-bar.ui</file>
    <file>lessons-dialog.ui</file>
    <file>lessons.ui</file>
    <file>play-card.ui</file>
    <file>play.ui</file>
    <file>portrait.ui</file>
    <file>scoreboard.ui</file>
    <file>seat-card.ui</file>
    <file>seat-chip.ui</file>
  </gresource>
</gresources>
