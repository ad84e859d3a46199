// Reads what reel.py packs. `ends` has the tick at which each shot ends, `stops` the numbers
// of the shots that end a beat, and `steps` the step at each stop.
async function openReel(base64) {
  const lines = (await inflate(base64)).trimEnd().split("\n");
  const ends = [];
  const stops = [];
  const steps = [];
  const blockEnds = [];
  let tick = 0;
  for (let line = 0; line < lines.length; line += 2) {
    for (const [length, step] of JSON.parse(lines[line])) {
      if (step !== null) {
        stops.push(ends.length);
        steps.push(step);
      }
      tick += length;
      ends.push(tick);
    }
    blockEnds.push(ends.length);
  }

  let openNumber, block;
  function shot(number) {
    const wanted = firstAbove(blockEnds, number);
    if (wanted !== openNumber) {
      openNumber = wanted;
      block = readBlock(lines[2 * wanted + 1]);
    }
    return block[number - (blockEnds[wanted - 1] ?? 0)];
  }
  return { ends, stops, steps, shot };
}

function inflate(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).text();
}

// The shots of a block, with its numbers replaced by what they stand for.
function readBlock(line) {
  const tables = JSON.parse(line);
  const groupOf = ([drawing, x, y]) => ({
    markup: tables.drawings[drawing],
    transform: `translate(${x},${y})`,
  });
  const layers = tables.layers.map((groups) => groups.map(groupOf));
  return tables.shots.map(([caption, numbers]) => ({
    caption,
    scene: numbers.map((number) => layers[number]),
  }));
}

// The place of the first of some sorted numbers that is above a limit, or else their count.
function firstAbove(numbers, limit) {
  let low = 0;
  let high = numbers.length;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (numbers[middle] > limit) high = middle;
    else low = middle + 1;
  }
  return low;
}
