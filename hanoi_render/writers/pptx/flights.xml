<!-- The nesting that PowerPoint writes for effects that start "With Previous".
     slides.py fills in a copy of the innermost p:par for each shape.
     A flight speeds up for 30% of its time, and slows down for as long. -->
<p:timing xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main"><p:tnLst><p:par>
  <p:cTn id="1" dur="indefinite" restart="never" nodeType="tmRoot"><p:childTnLst>
    <p:seq concurrent="1" nextAc="seek">
      <p:cTn id="2" dur="indefinite" nodeType="mainSeq"><p:childTnLst><p:par>
        <p:cTn id="3" fill="hold">
          <p:stCondLst>
            <p:cond delay="indefinite"/>
            <p:cond evt="onBegin" delay="0"><p:tn val="2"/></p:cond>
          </p:stCondLst>
          <p:childTnLst><p:par><p:cTn id="4" fill="hold">
            <p:stCondLst><p:cond delay="0"/></p:stCondLst>
            <p:childTnLst>
              <p:par>
                <p:cTn presetID="0" presetClass="path" presetSubtype="0"
                    accel="30000" decel="30000" fill="hold" nodeType="withEffect">
                  <p:stCondLst><p:cond delay="0"/></p:stCondLst>
                  <p:childTnLst><p:animMotion origin="layout" pathEditMode="relative"><p:cBhvr>
                    <p:cTn fill="hold"/>
                    <p:tgtEl><p:spTgt/></p:tgtEl>
                    <p:attrNameLst>
                      <p:attrName>ppt_x</p:attrName>
                      <p:attrName>ppt_y</p:attrName>
                    </p:attrNameLst>
                  </p:cBhvr></p:animMotion></p:childTnLst>
                </p:cTn>
              </p:par>
            </p:childTnLst>
          </p:cTn></p:par></p:childTnLst>
        </p:cTn>
      </p:par></p:childTnLst></p:cTn>
      <p:prevCondLst>
        <p:cond evt="onPrev" delay="0"><p:tgtEl><p:sldTgt/></p:tgtEl></p:cond>
      </p:prevCondLst>
      <p:nextCondLst>
        <p:cond evt="onNext" delay="0"><p:tgtEl><p:sldTgt/></p:tgtEl></p:cond>
      </p:nextCondLst>
    </p:seq>
  </p:childTnLst></p:cTn>
</p:par></p:tnLst></p:timing>
