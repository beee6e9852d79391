// Where each tile of a figure goes. A tile is one unit wide, and y grows downwards.

import type { Figure } from "#engine";

export interface Point {
  x: number;
  y: number;
}

export interface Geometry {
  width: number;
  height: number;
  /** The middle of each tile. */
  places: Point[];
  /** The corners of a box. */
  frame: Point[];
}

/** The distance between the middles of round tiles that are next to each other. */
const RING_SPACING = 1.15;
const HEXAGON_SPACING = 0.92;
/** The same along the side of a box, and the room that its corners add. */
const SIDE_SPACING = 1.3;
const CORNER_ROOM = 0.7;

export function geometryOf(figure: Figure): Geometry {
  const { layout, isMirrored, columns, tiles } = figure;
  if (layout === "honeycomb" || layout === "loose") return framed(ring(figure), []);
  if (layout === "sides") return box(tiles.length / columns, columns);
  const places = tiles.map((_, cell) => ({
    x: (isMirrored ? -1 : 1) * (cell % columns),
    y: Math.floor(cell / columns),
  }));
  return framed(places, []);
}

/** Any centre is in the middle, and the other tiles go clockwise from the top. */
function ring({ layout, tiles }: Figure): Point[] {
  const count = tiles.filter((tile) => !tile.isCentre).length;
  const roomy = RING_SPACING * Math.max(1, count / (2 * Math.PI));
  const radius = layout === "honeycomb" ? HEXAGON_SPACING : roomy;
  let step = 0;
  return tiles.map((tile) => (tile.isCentre ? { x: 0, y: 0 } : onCircle(radius, step++ / count)));
}

/** A polygon with a flat top, and its tiles clockwise. Two sides are the top and the bottom of a square. */
function box(sides: number, length: number): Geometry {
  const corners = sides < 3 ? 4 : sides;
  const sideLength = length * SIDE_SPACING + CORNER_ROOM;
  const radius = sideLength / 2 / Math.sin(Math.PI / corners);
  const corner = (index: number): Point => onCircle(radius, (index - 0.5) / corners);

  const places = [];
  for (let side = 0; side < sides; side++) {
    const first = (side * corners) / sides;
    const [from, to] = [corner(first), corner(first + 1)];
    for (let place = 0; place < length; place++) {
      const share = 0.5 + ((place - (length - 1) / 2) * SIDE_SPACING) / sideLength;
      places.push({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) });
    }
  }
  return framed(
    places,
    Array.from({ length: corners }, (_, index) => corner(index)),
  );
}

function onCircle(radius: number, turns: number): Point {
  const angle = 2 * Math.PI * turns;
  return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
}

/** Moves the points so that the figure's top left corner is the origin. */
function framed(places: Point[], frame: Point[]): Geometry {
  const xs = [...places, ...frame].map((point) => point.x);
  const ys = [...places, ...frame].map((point) => point.y);
  const [left, top] = [Math.min(...xs) - 0.5, Math.min(...ys) - 0.5];
  const moved = ({ x, y }: Point): Point => ({ x: x - left, y: y - top });
  return {
    width: Math.max(...xs) + 0.5 - left,
    height: Math.max(...ys) + 0.5 - top,
    places: places.map(moved),
    frame: frame.map(moved),
  };
}

/** Of `cells`, the nearest to `from` in about the direction of `step`. */
export function nextInDirection(
  places: Point[],
  cells: number[],
  from: Point,
  step: Point,
): number | undefined {
  let best: number | undefined;
  let bestCost = Infinity;
  for (const cell of cells) {
    const { x, y } = places[cell] ?? from;
    const ahead = (x - from.x) * step.x + (y - from.y) * step.y;
    const aside = Math.abs((x - from.x) * step.y - (y - from.y) * step.x);
    const cost = ahead + 2 * aside;
    if (ahead > 0.1 && cost < bestCost) [best, bestCost] = [cell, cost];
  }
  return best;
}
