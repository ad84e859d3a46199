// A frame on a reveal.js slide. The deck has the keys and the place: fragments follow the frame,
// each with the stop that it leads to. A srcdoc frame may look into its page, even on a disk.
addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || isForControl(event)) return;
  // A click has brought the focus here.
  event.preventDefault();
  parent.focus();
  parent.document.dispatchEvent(new KeyboardEvent("keydown", event));
});

function keepPlace(player) {
  const fragments = [...frameElement.nextElementSibling.children];
  const cues = fragments.map((fragment) => Number(fragment.dataset.stop));
  let passed; // how many of the fragments are shown
  let open = false;

  function follow() {
    const wasOpen = open;
    const before = passed;
    open = !frameElement.closest(".reveal section:not(.present), .pdf-page");
    passed = fragments.findLastIndex((fragment) => fragment.matches(".visible")) + 1;
    const stop = cues[passed - 1] ?? 0;
    if (!open) player.go(stop);
    else if (wasOpen && passed === before + 1 && shown.chapter.last >= stop) player.step(stop);
    else if (!wasOpen || passed !== before) player.begin(stop);
    player.setSeen(open && !frameElement.closest(".reveal.paused"));
  }

  // The player's own controls take the deck along.
  function lead(stop) {
    const reached = firstAbove(cues, stop);
    if (!open || reached === passed) return;
    passed = reached;
    const index = Number(fragments[0].dataset.fragmentIndex) + reached - 1;
    const data = JSON.stringify({ method: "navigateFragment", args: [index] });
    // A posted message would come late, when the player may be further on.
    parent.dispatchEvent(new MessageEvent("message", { data }));
  }

  follow();
  new MutationObserver(follow).observe(parent.document, { subtree: true, attributeFilter: ["class"] });
  return lead;
}
