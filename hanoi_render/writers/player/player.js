// The clock. A stop is a shot that ends a beat; stops are numbered from 0, as on the slider.
// `host` has speed() and show(state).
function makePlayer({ ends, stops, steps }, host) {
  const LONGEST_FRAME = 0.5; // seconds: a hidden tab gets no frames, and goes on from where it was
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const { chapters } = clip;
  const last = stops.length - 1;
  const shotAt = (tick) => firstAbove(ends, tick);
  // A shot in mid-flight belongs to the stop that it is on its way to.
  const stopAt = (tick) => Math.min(firstAbove(stops, shotAt(tick) - 1), last);
  const arrival = (stop) => ends[stops[stop] - 1] ?? 0;
  const departure = (stop) => ends[stops[stop]] - 1;
  const chapterOf = (stop) => chapters.findLast((chapter) => chapter.first <= stop);
  const hasPresenter = chapters.some((chapter) => chapter.click);

  let time = 0;
  let motion = "paused"; // or "playing", or "stepping" through one beat, or "halted" in that beat
  let goal = null; // the stop at which the motion ends; none in a loop
  let seen = false;
  let request = 0;

  function show() {
    const stop = stopAt(time);
    const shot = calm.matches ? stops[stop] : shotAt(time);
    const playing = motion === "playing";
    host.show({ shot, stop, playing, step: steps[stop], chapter: chapterOf(stop) });
  }

  function move(newMotion, newGoal = null) {
    motion = newMotion;
    goal = newGoal;
    cancelAnimationFrame(request);
    const moves = motion === "playing" || motion === "stepping";
    if (moves && seen) request = requestAnimationFrame((now) => frame(now, now));
    show();
  }

  function frame(now, before) {
    const seconds = Math.min((now - before) / 1000, LONGEST_FRAME);
    time += seconds * host.speed() * clip.ticksPerSecond;
    if (goal !== null && time >= arrival(goal)) return go(goal);
    time %= ends.at(-1);
    request = requestAnimationFrame((later) => frame(later, now));
    show();
  }

  function go(stop) {
    time = departure(Math.min(stop, last));
    move("paused");
  }

  function pause() {
    move(motion === "stepping" ? "halted" : "paused");
  }

  // Plays on to the end, or to the next chapter that waits for the presenter.
  function play() {
    if (last === 0) return pause();
    if (clip.loop && !hasPresenter) return move("playing");
    const waiting = chapters.find((chapter) => chapter.click && chapter.first > stopAt(time));
    move("playing", waiting ? waiting.first : last);
  }

  // Opens at a stop, and plays if its chapter does not wait.
  function begin(stop) {
    const chapter = chapterOf(stop);
    if (calm.matches || chapter.click) return go(stop);
    time = arrival(stop);
    if (hasPresenter) move("playing", chapter.last);
    else play();
  }

  function toggle() {
    if (motion === "playing") return pause();
    if (time >= arrival(last)) time = hasPresenter ? arrival(chapters.at(-1).first) : 0;
    play();
  }

  // Plays the beat that ends at a stop, or what is left of it.
  function step(stop) {
    if (stopAt(time) !== stop) time = departure(stop - 1) + 1;
    if (calm.matches || time >= arrival(stop)) go(stop);
    else move("stepping", stop);
  }

  // The stop to which a press leads. It does not wait for the beat of the press before to end.
  function ahead() {
    const here = stopAt(time);
    const isOver = motion === "stepping" || time >= arrival(here);
    return isOver ? here + 1 : here;
  }

  function next() {
    if (ahead() > last) go(last);
    else step(ahead());
  }

  function previous() {
    go(Math.max(stopAt(time) - 1, 0));
  }

  // What a clicker does. In a lecture it starts and stops the chapters that play by themselves.
  function advance() {
    const meetsFilm = hasPresenter && ahead() <= last && !chapterOf(ahead()).click;
    const starts = meetsFilm && motion !== "playing" && !calm.matches;
    next();
    if (starts) play();
  }

  // What Space and a tap do.
  function proceed() {
    const stepsInFilm = motion === "stepping" && !chapterOf(goal).click;
    if (motion === "playing" || stepsInFilm) pause();
    else if (motion === "halted") next();
    else if (hasPresenter) advance();
    else toggle();
  }

  function nextChapter() {
    const chapter = chapters.find(({ first }) => first > stopAt(time));
    if (chapter) go(chapter.first);
  }

  function previousChapter() {
    go(chapterOf(Math.max(stopAt(time) - 1, 0)).first);
  }

  // To the beat of this chapter that makes a step, or to the nearest that is shown.
  function goToStep(wanted) {
    const chapter = chapterOf(stopAt(time));
    let stop = chapter.first;
    while (stop < chapter.last && BigInt(steps[stop]) < wanted) stop++;
    go(stop);
  }

  function setSeen(value) {
    seen = value;
    move(motion, goal);
  }

  return {
    advance, begin, go, goToStep, next, nextChapter, pause, previous, previousChapter, proceed,
    setSeen, step, toggle,
  };
}
