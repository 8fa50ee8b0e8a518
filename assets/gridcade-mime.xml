<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gridcade-replay">
    <comment>{{desktop.replay}}</comment>
    <comment xml:lang="{{locale}}">{{desktop.replay}}</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gridcade"/>
    <!-- Many games call their files *.replay, so only the first line counts. It may follow a BOM. -->
    <magic>
      <match type="string" offset="0" value="gridcade replay "/>
      <match type="string" offset="0" value="\xef\xbb\xbfgridcade replay "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-gridcade-level">
    <comment>{{desktop.level}}</comment>
    <comment xml:lang="{{locale}}">{{desktop.level}}</comment>
    <sub-class-of type="text/plain"/>
    <icon name="gridcade"/>
    <!-- A level is plain JSON, which no content tells from another program's. Its extension does. -->
    <glob pattern="*.gridcade"/>
  </mime-type>
</mime-info>
