<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="$record_type">
    <comment>$record_name</comment>
    <sub-class-of type="text/plain"/>
    <icon name="knock-and-peg"/>
    <glob pattern="*.$record_suffix"/>
    <magic>
      <!-- An editor may have put a byte order mark first. -->
      <match type="string" offset="0:3" value="$record_name"/>
    </magic>
  </mime-type>
</mime-info>
