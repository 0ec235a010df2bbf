// Where a dragged box comes to rest: on a near edge or centre, or else on a half millimetre.
const STEP = 0.5;
const SMALLEST = 1;

/** The starts, centres and ends of these boxes, along one axis. @param {Box[]} boxes @param {number} axis */
export function linesOf(boxes, axis) {
  return boxes.flatMap((box) => [0, 0.5, 1].map((share) => box[axis] + share * box[axis + 2]));
}

/**
 * @param {Box} box @param {number} axis @param {number} distance that the pointer has gone
 * @param {number | null} edge -1 or 1 for the edge that is held, 0 for neither; or null, for the whole box
 * @param {number[]} lines @param {number} reach how near a line must be; with 0, nothing snaps
 * @returns {{start: number, growth: number, line?: number}}
 */
export function snapped(box, axis, distance, edge, lines, reach) {
  if (edge === 0) return { start: 0, growth: 0 };
  const [start, centre, end] = linesOf([box], axis);
  const held = edge === null ? [start, centre, end] : [edge < 0 ? start : end];
  const pulls = held.flatMap((at) => lines.map((line) => ({ line, by: line - at })));
  const miss = (/** @type {{by: number}} */ pull) => Math.abs(pull.by - distance);
  const [nearest] = pulls.filter((pull) => miss(pull) < reach).sort((a, b) => miss(a) - miss(b));
  const by = nearest?.by ?? (reach ? Math.round(distance / STEP) * STEP : distance);
  const growth = edge === null ? 0 : Math.max(edge * by, SMALLEST - box[axis + 2]);
  return { start: edge === null ? by : edge < 0 ? -growth : 0, growth, line: nearest?.line };
}
