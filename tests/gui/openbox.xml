<?xml version="1.0" encoding="UTF-8"?>
<!-- No bindings. Openbox's usual grab on every click sends crossing events, which can make a button miss it. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <mouse><dragThreshold>8</dragThreshold></mouse>
  <keyboard><chainQuitKey>C-A-S-F12</chainQuitKey></keyboard>
</openbox_config>
