<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-cultivar">
    <comment>Cultivar work</comment>
    <icon name="cultivar"/>
    <glob pattern="*.cultivar"/>
  </mime-type>
  <mime-type type="application/x-cultivar-project">
    <comment>Cultivar project</comment>
    <icon name="cultivar"/>
    <glob pattern="*.cultivarproject"/>
  </mime-type>
</mime-info>
