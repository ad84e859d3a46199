// Shows one shot in the layout that suits the window. The page holds only the present scene.
function makeScreen(layouts) {
  // A picture whose shorter side is under this many pixels has words too small to read.
  const LEGIBLE_SIDE = 320;
  const LOW = 400; // pixels
  const CAPTION_HEIGHT = 96; // as in page.css
  const main = document.querySelector("main");
  const picture = main.querySelector("svg");
  const caption = document.getElementById("caption");
  const drawn = new WeakMap(); // the layer or group that each element shows
  let layout = layouts[0];
  let number = 0;

  function fit() {
    const room = main.getBoundingClientRect();
    const scaleOf = ({ size }) => Math.min(room.width / size[0], room.height / size[1]);
    const areaOf = (each) => each.size[0] * each.size[1] * scaleOf(each) ** 2;
    // A low layout has large words and a small board, which only a low window is worth.
    const others = layouts.slice(1).filter(({ size }) => size[1] > LOW || room.height < LOW);
    layout = others.reduce((best, each) => (areaOf(each) > areaOf(best) ? each : best), layouts[0]);
    const [width, height] = layout.size;
    const scale = scaleOf(layout);
    const small = Math.min(width, height) * scale < LEGIBLE_SIDE && scale < 1;
    caption.hidden = !small || room.height - height * scale < CAPTION_HEIGHT;
    picture.setAttribute("viewBox", `0 0 ${width} ${height}`);
    show(number);
  }

  function show(wanted) {
    number = wanted;
    const shot = layout.reel.shot(number);
    update(picture, shot.scene, (element, layer) => update(element, layer, drawGroup));
    caption.textContent = caption.hidden ? "" : shot.caption;
    return shot;
  }

  // Gives the parent a child for each item, and draws those that have changed.
  function update(parent, items, draw) {
    while (parent.children.length > items.length) parent.lastChild.remove();
    while (parent.children.length < items.length) {
      parent.append(document.createElementNS(picture.namespaceURI, "g"));
    }
    items.forEach((item, place) => {
      const element = parent.children[place];
      const before = drawn.get(element);
      if (item !== before) draw(element, item, before);
      drawn.set(element, item);
    });
  }

  function drawGroup(element, group, before) {
    if (group.markup !== before?.markup) element.innerHTML = group.markup;
    if (group.transform !== before?.transform) element.setAttribute("transform", group.transform);
  }

  picture.replaceChildren();
  fit();
  new ResizeObserver(fit).observe(main);
  return { show };
}
