import type { Status } from '#shared/lexicon/editing/events';

/** A node where it is on the screen, in CSS pixels. */
export interface Spot {
  term: string;
  x: number;
  y: number;
  radius: number;
  status?: Status;
  selected: boolean;
  faded: boolean;
}

export interface Ink {
  font: string;
  text: string;
  muted: string;
  surface: string;
}

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Past this, more labels make a picture harder to read, however well they fit. */
const PIXELS_PER_LABEL = 3500;
const GAP = 2;
/** The strokes inside a node, on a square from -1 to 1, so that its status never rests on colour alone. */
const MARKS: Record<Status, string> = {
  later: 'M0 -.45V0L.35 .2',
  seed: 'M0 -.3A.3 .3 0 1 0 0 .3A.3 .3 0 1 0 0 -.3',
  accepted: 'M-.45 0L-.12 .35L.45 -.35',
  rejected: 'M-.35 -.35L.35 .35M.35 -.35L-.35 .35',
};

const overlap = (a: Box, b: Box) =>
  2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

/**
 * Draws the marks of nodes, and as many labels as fit without touching, the first spots first. Sigma sets text a
 * glyph at a time, which neither joins Arabic letters nor runs from right to left; a 2D canvas does both.
 */
export function drawLabels(
  pen: CanvasRenderingContext2D,
  stage: { width: number; height: number },
  spots: Spot[],
  ink: Ink,
) {
  const isInside = ({ x, y, width, height }: Box) =>
    x >= width / 2 && x <= stage.width - width / 2 && y >= height / 2 && y <= stage.height - height / 2;
  const inView = spots.filter(({ x, y }) => isInside({ x, y, width: 0, height: 0 }));
  const candidates = inView.slice(0, (stage.width * stage.height) / PIXELS_PER_LABEL);
  const taken = candidates
    .filter(({ faded }) => !faded)
    .map(({ x, y, radius }) => ({ x, y, width: 2 * radius, height: 2 * radius }));
  const size = stage.width > 1100 ? 14 : 12;
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round', lineCap: 'round' });

  for (const spot of inView) drawMarks(pen, spot, ink);
  for (const { term, x, y, radius, status, selected, faded } of candidates) {
    pen.font = `${selected || status === 'seed' ? 650 : 450} ${size}px ${ink.font}`;
    const width = pen.measureText(term).width + GAP;
    const height = size + 1;
    const across = radius + GAP + width / 2;
    const down = radius + GAP + height / 2;
    const box = [
      [0, down],
      [0, -down],
      [across, 0],
      [-across, 0],
    ]
      .map(([dx, dy]) => ({ x: x + dx, y: y + dy, width, height }))
      .find((place) => isInside(place) && !taken.some((other) => overlap(place, other)));
    if (!box) continue;
    taken.push(box);
    pen.direction = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(term) ? 'rtl' : 'ltr';
    Object.assign(pen, { globalAlpha: faded ? 0.42 : 1, lineWidth: 3, strokeStyle: ink.surface });
    pen.fillStyle = status === 'rejected' ? ink.muted : ink.text;
    pen.strokeText(term, box.x, box.y);
    pen.fillText(term, box.x, box.y);
  }
}

function drawMarks(pen: CanvasRenderingContext2D, { x, y, radius, status, selected }: Spot, ink: Ink) {
  if (selected) {
    Object.assign(pen, { lineWidth: 1.5, strokeStyle: ink.text });
    pen.beginPath();
    pen.arc(x, y, radius + GAP, 0, 2 * Math.PI);
    pen.stroke();
  }
  if (!status) return;
  pen.save();
  pen.transform(radius, 0, 0, radius, x, y);
  Object.assign(pen, { lineWidth: 0.26, strokeStyle: ink.surface });
  pen.stroke(new Path2D(MARKS[status]));
  pen.restore();
}
