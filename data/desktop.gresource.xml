<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/quadrille">
    <file>levels/blast/01-crossroads.level.xml</file>
    <file>levels/blast/02-the-vault.level.xml</file>
    <file>levels/blast/03-close-quarters.level.xml</file>
    <file>levels/blast/04-walled-garden.level.xml</file>
    <file>levels/blast/05-four-barns.level.xml</file>
    <file>levels/blast/06-three-bridges.level.xml</file>
    <file>levels/blast/07-frozen-pond.level.xml</file>
    <file>levels/blast/08-assembly-line.level.xml</file>
    <file>levels/blast/09-back-doors.level.xml</file>
    <file>levels/blast/10-burning-bridges.level.xml</file>
    <file>levels/blast/11-the-big-match.level.xml</file>
    <file>levels/blast/12-avalanche.level.xml</file>
    <file>levels/clockwork/01-wound-up.level.xml</file>
    <file>levels/clockwork/02-pins-and-springs.level.xml</file>
    <file>levels/clockwork/03-beetles.level.xml</file>
    <file>levels/clockwork/04-pots-and-switches.level.xml</file>
    <file>levels/clockwork/05-tea-time.level.xml</file>
    <file>levels/clockwork/06-lamplight.level.xml</file>
    <file>levels/clockwork/07-the-assembly-line.level.xml</file>
    <file>levels/clockwork/08-the-attic.level.xml</file>
    <file>levels/clockwork/09-the-clock-tower.level.xml</file>
    <file>levels/clockwork/10-the-great-escape.level.xml</file>
    <file>levels/woods/01-the-clearing.level.xml</file>
    <file>levels/woods/02-bank-on-it.level.xml</file>
    <file>levels/woods/03-a-little-help.level.xml</file>
    <file>levels/woods/04-the-long-way-round.level.xml</file>
    <file>levels/woods/05-mudlark.level.xml</file>
    <file>levels/woods/06-the-bramble-hedge.level.xml</file>
    <file>levels/woods/07-the-old-walls.level.xml</file>
    <file>levels/woods/08-hall-of-mirrors.level.xml</file>
    <file>levels/woods/09-spider-hollow.level.xml</file>
    <file>levels/woods/10-the-stag-king.level.xml</file>
  </gresource>
  <gresource prefix="/app/quadrille/icons/scalable">
    <file alias="actions/qd-box-symbolic.svg">icons/actions/qd-box-symbolic.svg</file>
    <file alias="actions/qd-brush-symbolic.svg">icons/actions/qd-brush-symbolic.svg</file>
    <file alias="actions/qd-crop-symbolic.svg">icons/actions/qd-crop-symbolic.svg</file>
    <file alias="actions/qd-dice-symbolic.svg">icons/actions/qd-dice-symbolic.svg</file>
    <file alias="actions/qd-ellipse-symbolic.svg">icons/actions/qd-ellipse-symbolic.svg</file>
    <file alias="actions/qd-eraser-symbolic.svg">icons/actions/qd-eraser-symbolic.svg</file>
    <file alias="actions/qd-fill-symbolic.svg">icons/actions/qd-fill-symbolic.svg</file>
    <file alias="actions/qd-filled-symbolic.svg">icons/actions/qd-filled-symbolic.svg</file>
    <file alias="actions/qd-flip-x-symbolic.svg">icons/actions/qd-flip-x-symbolic.svg</file>
    <file alias="actions/qd-flip-y-symbolic.svg">icons/actions/qd-flip-y-symbolic.svg</file>
    <file alias="actions/qd-grid-symbolic.svg">icons/actions/qd-grid-symbolic.svg</file>
    <file alias="actions/qd-history-symbolic.svg">icons/actions/qd-history-symbolic.svg</file>
    <file alias="actions/qd-layers-symbolic.svg">icons/actions/qd-layers-symbolic.svg</file>
    <file alias="actions/qd-line-symbolic.svg">icons/actions/qd-line-symbolic.svg</file>
    <file alias="actions/qd-link-symbolic.svg">icons/actions/qd-link-symbolic.svg</file>
    <file alias="actions/qd-mirror-both-symbolic.svg">icons/actions/qd-mirror-both-symbolic.svg</file>
    <file alias="actions/qd-mirror-none-symbolic.svg">icons/actions/qd-mirror-none-symbolic.svg</file>
    <file alias="actions/qd-mirror-turn-symbolic.svg">icons/actions/qd-mirror-turn-symbolic.svg</file>
    <file alias="actions/qd-mirror-x-symbolic.svg">icons/actions/qd-mirror-x-symbolic.svg</file>
    <file alias="actions/qd-mirror-y-symbolic.svg">icons/actions/qd-mirror-y-symbolic.svg</file>
    <file alias="actions/qd-move-symbolic.svg">icons/actions/qd-move-symbolic.svg</file>
    <file alias="actions/qd-obstacle-symbolic.svg">icons/actions/qd-obstacle-symbolic.svg</file>
    <file alias="actions/qd-path-symbolic.svg">icons/actions/qd-path-symbolic.svg</file>
    <file alias="actions/qd-picker-symbolic.svg">icons/actions/qd-picker-symbolic.svg</file>
    <file alias="actions/qd-players-symbolic.svg">icons/actions/qd-players-symbolic.svg</file>
    <file alias="actions/qd-replace-symbolic.svg">icons/actions/qd-replace-symbolic.svg</file>
    <file alias="actions/qd-reset-symbolic.svg">icons/actions/qd-reset-symbolic.svg</file>
    <file alias="actions/qd-rotate-symbolic.svg">icons/actions/qd-rotate-symbolic.svg</file>
    <file alias="actions/qd-scatter-symbolic.svg">icons/actions/qd-scatter-symbolic.svg</file>
    <file alias="actions/qd-search-path-symbolic.svg">icons/actions/qd-search-path-symbolic.svg</file>
    <file alias="actions/qd-select-same-symbolic.svg">icons/actions/qd-select-same-symbolic.svg</file>
    <file alias="actions/qd-select-symbolic.svg">icons/actions/qd-select-symbolic.svg</file>
    <file alias="actions/qd-stamp-symbolic.svg">icons/actions/qd-stamp-symbolic.svg</file>
    <file alias="actions/qd-table-symbolic.svg">icons/actions/qd-table-symbolic.svg</file>
    <file alias="actions/qd-trace-symbolic.svg">icons/actions/qd-trace-symbolic.svg</file>
    <file alias="actions/qd-wand-symbolic.svg">icons/actions/qd-wand-symbolic.svg</file>
    <file alias="apps/app.quadrille.Editor.svg">icons/app.quadrille.Editor.svg</file>
    <file alias="apps/app.quadrille.Quadrille.svg">icons/app.quadrille.Quadrille.svg</file>
  </gresource>
</gresources>
