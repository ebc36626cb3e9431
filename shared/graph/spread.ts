import { extent } from 'd3-array';

export interface Point {
  x: number;
  y: number;
}

/** The stage of a small window, in pixels, and the nodes that it has room to label. More get a larger one to zoom into. */
const STAGE = { width: 740, height: 470, nodes: 80 };
/** The room that a node needs with its label below it. */
const CHARACTER_WIDTH = 6.3;
const MARGIN = 10;
const BOX_HEIGHT = 34;
/** More labels than this are never shown at once, so nodes are left where they are. */
const MAX_SPREAD_NODES = 300;
const ROUNDS = 150;

/** Stretches a layout to the shape of a window, and moves nodes just far enough apart for their labels. */
export function fitAndSpread(layout: Point[], labelLengths: number[]): Point[] {
  const scale = Math.max(1, Math.sqrt(layout.length / STAGE.nodes));
  const width = STAGE.width * scale;
  const height = STAGE.height * scale;
  const along = (axis: keyof Point, length: number) => {
    const [low = 0, high = 0] = extent(layout, (point) => point[axis]);
    return (point: Point) => (length * (point[axis] - low)) / (high - low || 1);
  };
  const xOf = along('x', width);
  const yOf = along('y', height);
  const points = layout.map((point) => ({ x: xOf(point), y: yOf(point) }));
  if (points.length > MAX_SPREAD_NODES) return points;

  const widths = labelLengths.map((length) => CHARACTER_WIDTH * length + MARGIN);
  for (let round = 0; round < ROUNDS; round++) {
    for (let a = 0; a < points.length; a++) {
      for (let b = 0; b < a; b++) part(points[a], points[b], (widths[a] + widths[b]) / 2);
      points[a].x = Math.max(0, Math.min(width, points[a].x));
      points[a].y = Math.max(0, Math.min(height, points[a].y));
    }
  }
  return points;
}

/** If two boxes overlap, moves both a little along the line between them. */
function part(a: Point, b: Point, width: number) {
  const dx = (a.x - b.x) / width;
  const dy = (a.y - b.y) / BOX_HEIGHT;
  const distance = Math.max(Math.abs(dx), Math.abs(dy));
  if (distance >= 1) return;
  const push = (0.3 * (1 - distance)) / (distance || 1);
  const x = push * dx * width;
  const y = push * (distance ? dy : 1) * BOX_HEIGHT;
  a.x += x;
  a.y += y;
  b.x -= x;
  b.y -= y;
}
