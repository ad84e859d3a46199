// Puts the player in this script's place on a reveal.js slide, with a fragment for each press.
// They must be there before reveal.js starts, or a reload and ?print-pdf would lose the place.
{
  const { page, title, chapters } = $slide;
  const frame = document.createElement("iframe");
  Object.assign(frame, { className: "r-stretch", title, srcdoc: page });
  // A frame stays see-through only while its colour scheme is that of the page inside it.
  frame.style.cssText = "width: 100%; aspect-ratio: 8/5; border: 0; color-scheme: light";

  const fragments = document.createElement("span");
  fragments.hidden = true;
  if (chapters.some((chapter) => chapter.click)) {
    for (const { first, last, click } of chapters) {
      // The slide opens on stop 0, and a chapter that plays by itself takes one press.
      for (let stop = Math.max(first, 1); stop <= (click ? last : first); stop++) {
        fragments.insertAdjacentHTML("beforeend", `<i class="fragment" data-stop="$${stop}"></i>`);
      }
    }
  }
  document.currentScript.replaceWith(frame, fragments);
}
