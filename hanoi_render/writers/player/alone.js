// A page by itself, or in a plain frame: it has its own keys, and its place is in its address.
const KEYS = new Map([
  [" ", ["proceed"]],
  ["ArrowRight", ["advance"]],
  ["PageDown", ["advance"]],
  ["ArrowLeft", ["previous"]],
  ["PageUp", ["previous"]],
  ["Shift+ArrowRight", ["nextChapter"]],
  ["Shift+PageDown", ["nextChapter"]],
  ["Shift+ArrowLeft", ["previousChapter"]],
  ["Shift+PageUp", ["previousChapter"]],
  ["Home", ["go", 0]],
  ["End", ["go", Infinity]],
]);

addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || isForControl(event)) return;
  if (/^\d$/.test(event.key)) return stepBox.focus();
  const name = event.shiftKey ? `Shift+${event.key}` : event.key;
  if (!KEYS.has(name)) return;
  event.preventDefault();
  command(...KEYS.get(name));
});

function keepPlace(player) {
  const BETWEEN_WRITES = 350; // milliseconds: Safari refuses more than 100 in half a minute
  let resting = false;

  function readAddress() {
    const beat = location.hash.match(/^#beat=(\d+)$/)?.[1];
    if (beat) player.go(Number(beat));
    return beat;
  }

  function writeAddress() {
    const hash = `#beat=${shown.stop}`;
    // A notebook's frame has no address.
    if (resting || location.hash === hash || location.protocol === "about:") return;
    history.replaceState(null, "", hash);
    resting = true;
    setTimeout(() => {
      resting = false;
      writeAddress();
    }, BETWEEN_WRITES);
  }

  if (!readAddress()) player.begin(0);
  addEventListener("hashchange", readAddress);
  watchView(player);
  return writeAddress;
}

// A clip starts once most of its picture is in view, and runs while any of it is.
function watchView(player) {
  const MOST = 0.8;
  const threshold = Array.from({ length: 21 }, (_, index) => index / 20);
  let started = false;

  function look(changes) {
    const { isIntersecting, intersectionRect, boundingClientRect } = changes.at(-1);
    // A frame may be too tall for its window, whose height it is not told.
    const enough = Math.min(MOST * boundingClientRect.height, screen.height / 2);
    started ||= isIntersecting && intersectionRect.height >= enough;
    player.setSeen(isIntersecting && started);
  }

  new IntersectionObserver(look, { threshold }).observe(document.querySelector("main"));
  for (const type of ["pointerup", "keydown"]) {
    addEventListener(type, () => started || player.setSeen((started = true)));
  }
}
