<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-countertop-session">
    <comment>Countertop session</comment>
    <comment xml:lang="de">Countertop-Sitzung</comment>
    <comment xml:lang="zh_CN">Countertop 会话</comment>
    <icon name="org.countertop.Countertop"/>
    <glob pattern="*.ctop"/>
    <magic>
      <match type="string" offset="0" value="\x89CTOP\r\n\x1a"/>
    </magic>
  </mime-type>
</mime-info>
