// The buttons, the slider and the menus. The keys and the place are left to `keepPlace`, which
// is in alone.js or in deck.js. It returns a function that is told of each new stop.
const nav = document.querySelector("nav");
const playButton = document.getElementById("play");
const slider = document.getElementById("slider");
const stepBox = document.getElementById("step");
const chapterMenu = document.getElementById("chapter");
const speed = document.getElementById("speed");
const lastStop = clip.chapters.at(-1).last;
let touched = false;
let shown = {};
let noteStop;

slider.max = lastStop;
nav.hidden = lastStop === 0;
chapterMenu.hidden = clip.chapters.length === 1;
clip.chapters.forEach(({ title, first }, index) => {
  chapterMenu.add(new Option(`${index + 1} / ${clip.chapters.length}\u2003${title}`, first));
  if (index === 0) return;
  const mark = document.createElement("i");
  mark.style.setProperty("--share", first / lastStop);
  slider.before(mark);
});
const ready = start();

async function start() {
  const reels = await Promise.all(clip.reels.map(openReel));
  const screen = makeScreen(clip.sizes.map((size, index) => ({ size, reel: reels[index] })));
  const [reel] = reels;
  const digits = reel.steps.reduce((most, step) => Math.max(most, step.length), 0);
  stepBox.style.setProperty("--digits", digits);
  const player = makePlayer(reel, {
    speed: () => Number(speed.value),
    show: (state) => show(screen, state),
  });
  noteStop = keepPlace(player);
  return player;
}

function show(screen, state) {
  const before = shown;
  shown = state;
  if (state.shot !== before.shot) {
    slider.setAttribute("aria-valuetext", screen.show(state.shot).caption || state.step);
  }
  if (state.chapter !== before.chapter) {
    document.documentElement.style.cssText = state.chapter.colours;
    chapterMenu.value = state.chapter.first;
  }
  if (state.playing !== before.playing) {
    playButton.title = state.playing ? playButton.dataset.pause : playButton.dataset.play;
    playButton.setAttribute("aria-label", playButton.title);
    playButton.classList.toggle("playing", state.playing);
  }
  if (state.step !== before.step) stepBox.value = state.step;
  if (slider.valueAsNumber !== state.stop) slider.value = state.stop;
  if (touched) noteStop(state.stop);
}

// What the viewer asks for. It waits for the reels, so that no early key is lost.
function command(name, ...args) {
  ready.then((player) => {
    touched = true;
    player[name](...args);
  });
}

// Whether a key is for the control that has the focus. A clicker's Page keys never are.
function isForControl({ key, target }) {
  if (target === stepBox) return !key.startsWith("Page");
  if (target.matches("button")) return ["Tab", "Enter", " "].includes(key);
  return nav.contains(target) && ["Tab", "Enter", "ArrowUp", "ArrowDown"].includes(key);
}

document.querySelector("main").onclick = () => command("proceed");
document.getElementById("previous").onclick = () => command("previous");
document.getElementById("next").onclick = () => command("next");
playButton.onclick = () => command("toggle");
chapterMenu.onchange = () => command("go", Number(chapterMenu.value));

stepBox.onfocus = () => {
  command("pause");
  stepBox.select();
};
stepBox.onkeydown = ({ key, isComposing }) => {
  if (key === "Escape") stepBox.value = shown.step;
  if (!isComposing && ["Enter", "Escape", "PageUp", "PageDown"].includes(key)) stepBox.blur();
};
stepBox.onchange = () => {
  // Wide digits are digits, and they may be grouped as in the picture.
  const typed = stepBox.value.normalize("NFKC").trim().replace(/[\s,.'](?=\d{3})/g, "");
  if (/^\d+$/.test(typed) && typed !== shown.step) command("goToStep", BigInt(typed));
  stepBox.value = shown.step;
};

// A finger on the slider may mean to scroll the page. It counts when it lifts or goes sideways.
const SIDEWAYS = 12; // pixels
let finger = null;

function takeFinger() {
  if (finger?.stop !== undefined) command("go", finger.stop);
  finger = null;
}

slider.onpointerdown = ({ pointerType, clientX }) => {
  finger = pointerType === "touch" ? { x: clientX } : null;
  if (!finger) command("pause");
};
slider.onpointermove = ({ clientX }) => {
  if (finger && Math.abs(clientX - finger.x) > SIDEWAYS) takeFinger();
};
slider.onpointerup = takeFinger;
slider.ontouchend = slider.ontouchcancel = () => (finger = null);
slider.oninput = () => {
  if (!finger) return command("go", slider.valueAsNumber);
  finger.stop = slider.valueAsNumber;
  slider.value = shown.stop;
};
