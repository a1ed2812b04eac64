<?xml version="1.0" encoding="utf-8"?>
<Font size="12" family="Score" height="12">
 <Char width="5" offset="0 3" rect="0 3 4 7" code="0"/>
 <Char width="5" offset="0 3" rect="5 3 4 7" code="1"/>
 <Char width="5" offset="0 3" rect="10 3 4 7" code="2"/>
 <Char width="5" offset="0 3" rect="15 3 4 7" code="3"/>
 <Char width="5" offset="0 3" rect="20 3 4 7" code="4"/>
 <Char width="5" offset="0 3" rect="25 3 4 7" code="5"/>
 <Char width="5" offset="0 3" rect="30 3 4 7" code="6"/>
 <Char width="5" offset="0 3" rect="35 3 4 7" code="7">
  <Kerning id="4" advance="-1"/>
 </Char>
 <Char width="5" offset="0 3" rect="40 3 4 7" code="8"/>
 <Char width="5" offset="0 3" rect="45 3 4 7" code="9"/>
</Font>
