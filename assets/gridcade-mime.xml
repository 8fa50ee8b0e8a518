<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gridcade-replay">
    <comment>Gridcade replay</comment>
    <comment xml:lang="zh_CN">Gridcade 回放</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gridcade"/>
    <glob pattern="*.replay"/>
    <magic><match type="string" offset="0" value="gridcade replay "/></magic>
  </mime-type>
  <mime-type type="application/x-gridcade-level">
    <comment>Gridcade level</comment>
    <comment xml:lang="zh_CN">Gridcade 关卡</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gridcade"/>
    <glob pattern="*.gridcade"/>
  </mime-type>
</mime-info>
