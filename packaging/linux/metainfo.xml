<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$identifier</id>
  <name>$name</name>
  <summary>$summary</summary>
  <description>
    <p>$description</p>
  </description>
  <developer_name>$authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  $homepage
  <launchable type="desktop-id">knock-and-peg.desktop</launchable>
  <provides>
    <binary>knock-and-peg</binary>
    <mediatype>$record_type</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
