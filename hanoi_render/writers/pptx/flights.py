"""The animation that brings disks to their places as a slide appears. python-pptx has none."""

from collections.abc import Sequence
from itertools import groupby

from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls, qn

from ...animation.animation import Flight
from ...scene.shapes import Point
from .text import Xml, add

EASING = 30_000  # 30% of the time to speed up, and as much to slow down
FIRST_EFFECT_ID = 5

# The nesting is the one that PowerPoint writes for effects that start "With Previous".
TIMING = f"""
<p:timing {nsdecls("p")}><p:tnLst><p:par>
  <p:cTn id="1" dur="indefinite" restart="never" nodeType="tmRoot"><p:childTnLst>
    <p:seq concurrent="1" nextAc="seek">
      <p:cTn id="2" dur="indefinite" nodeType="mainSeq"><p:childTnLst><p:par>
        <p:cTn id="3" fill="hold">
          <p:stCondLst>
            <p:cond delay="indefinite"/><p:cond evt="onBegin" delay="0"><p:tn val="2"/></p:cond>
          </p:stCondLst>
          <p:childTnLst><p:par><p:cTn id="4" fill="hold">
            <p:stCondLst><p:cond delay="0"/></p:stCondLst>
            <p:childTnLst>{{effects}}</p:childTnLst>
          </p:cTn></p:par></p:childTnLst>
        </p:cTn>
      </p:par></p:childTnLst></p:cTn>
      <p:prevCondLst><p:cond evt="onPrev" delay="0">{{slide}}</p:cond></p:prevCondLst>
      <p:nextCondLst><p:cond evt="onNext" delay="0">{{slide}}</p:cond></p:nextCondLst>
    </p:seq>
  </p:childTnLst></p:cTn>
</p:par></p:tnLst></p:timing>"""
SLIDE = "<p:tgtEl><p:sldTgt/></p:tgtEl>"
EFFECT = """
<p:par><p:cTn id="{id}" presetID="0" presetClass="path" presetSubtype="0"
    accel="{easing}" decel="{easing}" fill="hold" {build} nodeType="withEffect">
  <p:stCondLst><p:cond delay="0"/></p:stCondLst>
  <p:childTnLst>
    <p:animMotion origin="layout" path="M {path} E" pathEditMode="relative" ptsTypes="{corners}">
      <p:cBhvr>
        <p:cTn id="{motion_id}" dur="{milliseconds}" fill="hold"/>
        <p:tgtEl><p:spTgt spid="{shape_id}"/></p:tgtEl>
        <p:attrNameLst><p:attrName>ppt_x</p:attrName><p:attrName>ppt_y</p:attrName></p:attrNameLst>
      </p:cBhvr>
    </p:animMotion>
  </p:childTnLst>
</p:cTn></p:par>"""


def timing(flights: Sequence[tuple[Xml, Flight]], pixel: Point) -> Xml:
    """Each shape follows its path, all at once. `pixel` is in shares of the slide's sides."""
    effects = []
    for number, (shape, flight) in enumerate(flights):
        points = [f"{x * pixel[0]:.5f} {y * pixel[1]:.5f}" for (x, y), _ in groupby(flight.path)]
        effect = EFFECT.format(
            id=FIRST_EFFECT_ID + 2 * number,
            motion_id=FIRST_EFFECT_ID + 2 * number + 1,
            shape_id=shape.shape_id,
            build='grpId="0"' if shape.tag == qn("p:sp") else "",
            path=" L ".join(points),
            corners="A" * len(points),
            easing=EASING,
            milliseconds=round(flight.seconds * 1000),
        )
        effects.append(effect)
    root = parse_xml(TIMING.format(effects="".join(effects), slide=SLIDE))
    # A shape that can hold text is listed, to say that it moves along with its text.
    if holders := [shape for shape, _ in flights if shape.tag == qn("p:sp")]:
        builds = add(root, "p:bldLst")
        for shape in holders:
            add(builds, "p:bldP", spid=shape.shape_id, grpId=0, animBg=1)
    return root
