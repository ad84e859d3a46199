// A frame on a reveal.js slide. The deck has the keys and the place: after the frame come
// fragments, each with its stop. A srcdoc frame may look into its page, even on a disk.

// A click may have brought the focus here.
addEventListener("keydown", (event) => {
  if (isForControl(event) || ["Shift", "Tab"].includes(event.key)) return;
  parent.focus();
  const copy = new KeyboardEvent("keydown", event);
  parent.document.dispatchEvent(copy);
  if (copy.defaultPrevented) event.preventDefault();
});

// In the view for phones, reveal.js 5 stretches a frame to no height at all.
if (frameElement.closest(".scroll-page")) frameElement.style.minHeight = "75%";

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
  const classes = { subtree: true, attributeFilter: ["class"] };
  new MutationObserver(follow).observe(parent.document, classes);
  return lead;
}
