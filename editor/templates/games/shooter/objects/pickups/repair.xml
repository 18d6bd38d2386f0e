<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="repair" prototype="prize">
  <help>Two shields back.</help>
  <defaults
    amount="200"
  />
  <animations image="images/small.png" size="16 16" origin="8 8">
    <animation name="idle" at="0 64" frames="2" ticks="10"/>
  </animations>
  <on event="#give"><![CDATA[
    arg1:send("#repair", 2)
  ]]></on>
</object-def>
