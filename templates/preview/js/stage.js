// The card that is being laid out: a click selects an element, and a drag or an arrow moves it.
import { h } from "./dom.js";
import { canEdit, editLayout, selectElement, selectedElement, selection } from "./elements.js";
import { face, sideOf } from "./pieces.js";
import { linesOf, snapped } from "./snapping.js";
import { redraw } from "./state.js";

/** @typedef {{element: LayoutElement, frame: Frame}} Hit */
/** @typedef {PointerEvent & {currentTarget: SVGSVGElement}} Pointing */

const PARENTS = ["group", "row", "stack", "use"];
const HANDLES = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x || y);
/** @type {(Hit & {outline: Outline, clicked?: Hit, from: DOMPoint, edges: (number | null)[], by: Box | null, lines: (number | undefined)[], isOver?: boolean}) | null} */
let drag = null;
/** @type {Hit | undefined} */
let hovered;

let loaded = "";

/** @param {Event & {target: HTMLImageElement}} event */
function arrived({ target: { src } }) {
  requestAnimationFrame(() =>
    setTimeout(() => {
      loaded = src;
      redraw();
    }, 60),
  );
}

/** Whether the large card still awaits its picture. @param {import("./pieces.js").Found} one */
export function isLoading(one) {
  return !loaded.includes(one.piece.pictures[sideOf(one)]);
}

/** In a frame's own millimetres; or, with none, in the card's. @param {Pointing} event @param {Frame} [frame] */
function pointOf(event, frame) {
  const onCard = new DOMPoint(event.clientX, event.clientY).matrixTransform(
    event.currentTarget.getScreenCTM()?.inverse(),
  );
  return frame ? onCard.matrixTransform(new DOMMatrix(frame.matrix).inverse()) : onCard;
}

/** What is under the pointer, the smallest and then the topmost first. @param {Pointing} event @param {Outline} outline */
function hits(event, outline) {
  const isUnder = (/** @type {Hit} */ { frame }) => {
    const [left, top, width, height] = frame.box;
    const fromCentre = new DOMMatrix().rotate(-frame.angle).translate(-left - width / 2, -top - height / 2);
    const { x, y } = pointOf(event, frame).matrixTransform(fromCentre);
    return Math.abs(x) <= Math.max(width, 1.5) / 2 && Math.abs(y) <= Math.max(height, 1.5) / 2;
  };
  const area = (/** @type {Hit} */ { element, frame }) =>
    Math.round(frame.box[2] * frame.box[3]) + (PARENTS.includes(element.kind) ? 1e6 : 0);
  const every = outline.elements.flatMap((element) => element.frames.map((frame) => ({ element, frame })));
  return every
    .filter(isUnder)
    .reverse()
    .sort((a, b) => area(a) - area(b));
}

/** @param {Hit | undefined} hit */
function selectHit(hit) {
  selectElement(hit?.element.key ?? "", hit ? hit.element.frames.indexOf(hit.frame) : 0);
}

/** @param {Outline} outline @returns {Hit | undefined} */
function selectedHit(outline) {
  const element = selectedElement(outline);
  const frame = element?.frames[selection.frame] ?? element?.frames[0];
  return element && frame && { element, frame };
}

/** The part that uses an element, if it is hardly larger: such as a cost, in its seal. @param {Hit[]} under */
function smallPart(under) {
  const area = (/** @type {Hit} */ { frame }) => frame.box[2] * frame.box[3];
  return under.find(
    (hit) =>
      hit.element.kind === "use" &&
      hit.element.options.use === under[0].element.file &&
      area(hit) < 2 * area(under[0]),
  );
}

/** A selected group is dragged whole, from any of its parts. A click then goes inside it. @param {Pointing} event @param {Outline} outline */
function press(event, outline) {
  if (event.button) return;
  const handle = /** @type {Element} */ (event.target).getAttribute("data-edges");
  const [under, own] = [hits(event, outline), selectedHit(outline)];
  const holdsOwn =
    own && PARENTS.includes(own.element.kind) && under.some(({ frame }) => frame === own.frame);
  const isInside = own?.frame === under[0]?.frame;
  const held = handle || holdsOwn ? own : ((isInside ? null : smallPart(under)) ?? under[0]);
  selectHit(held);
  if (!held) return;
  const edges = handle ? handle.split(",").map(Number) : [null, null];
  drag = {
    ...held,
    outline,
    clicked: holdsOwn && !handle ? under[0] : held,
    from: pointOf(event, held.frame),
    edges,
    by: null,
    lines: [],
  };
  event.currentTarget.setPointerCapture(event.pointerId);
}

/** @param {Pointing} event @param {Outline} outline @param {number[]} size */
function move(event, outline, [width, height]) {
  if (!drag || drag.isOver) {
    const [hit] = hits(event, outline);
    if (hit?.frame !== hovered?.frame) redraw();
    hovered = hit;
    return;
  }
  const { frame, element, from, edges } = drag;
  const [to, pixel] = [pointOf(event, frame), 1 / (event.currentTarget.getScreenCTM()?.a ?? 1)];
  const distances = [to.x - from.x, to.y - from.y];
  if (!canEdit() || (!drag.by && Math.hypot(...distances) < 4 * pixel)) return;
  const { safe } = outline;
  const others = drag.outline.elements
    .filter((one) => !`${one.key}/`.startsWith(`${element.key}/`))
    .flatMap((one) => one.frames);
  /** @type {Box[]} */
  const boxes = [
    [0, 0, width, height],
    [safe, safe, width - 2 * safe, height - 2 * safe],
  ];
  boxes.push(...others.filter((one) => `${one.matrix}` === `${frame.matrix}`).map((one) => one.box));
  const [x, y] = [0, 1].map((axis) =>
    snapped(
      frame.box,
      axis,
      distances[axis],
      edges[axis],
      linesOf(boxes, axis),
      event.altKey ? 0 : 5 * pixel,
    ),
  );
  if (frame.isRound && edges[0] !== null) {
    const growth = Math.abs(x.growth) > Math.abs(y.growth) ? x.growth : y.growth;
    for (const [axis, one] of [x, y].entries())
      Object.assign(one, { growth, start: (growth * ((edges[axis] ?? 0) - 1)) / 2 });
  }
  Object.assign(drag, { by: [x.start, y.start, x.growth, y.growth], lines: [x.line, y.line] });
  redraw();
}

/** The box stays where it was dropped until the new outline comes. */
async function release() {
  const ended = drag;
  if (ended?.by?.some(Boolean)) {
    Object.assign(ended, { isOver: true, lines: [] });
    await editLayout("drag", ended.outline, ended.element, { frame: ended.frame, by: ended.by });
    await new Promise((resume) => setTimeout(resume, 150));
  } else if (ended && !ended.by) {
    selectHit(ended.clicked);
  }
  if (drag === ended) drag = null;
  redraw();
}

/** Arrows move it by half a millimetre, and with Shift resize it. @param {KeyboardEvent} event @param {Outline} outline */
export function nudge(event, outline) {
  const own = selectedHit(outline);
  const step = { ArrowLeft: [-0.5, 0], ArrowRight: [0.5, 0], ArrowUp: [0, -0.5], ArrowDown: [0, 0.5] }[
    event.key
  ];
  if (event.key === "Escape") selectHit(undefined);
  if (!own || !canEdit() || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key === "Delete" || event.key === "Backspace") editLayout("delete_element", outline, own.element);
  if (!step) return;
  event.preventDefault();
  const growth = own.frame.isRound ? Array(2).fill(step[0] + step[1]) : step;
  editLayout("drag", outline, own.element, {
    frame: own.frame,
    by: event.shiftKey ? [0, 0, ...growth] : [...step, 0, 0],
  });
}

/** @param {Frame} frame @param {string} look @param {number} [handle] the side of each, if it has handles */
function framed({ box, matrix, angle }, look, handle = 0, by = [0, 0, 0, 0]) {
  const [x, y, width, height] = box.map((length, at) => length + by[at]);
  const handles = (handle && !angle ? HANDLES : []).map(([across, down]) => {
    const centre = { cx: x + (width * (across + 1)) / 2, cy: y + (height * (down + 1)) / 2 };
    return h("circle", { ...centre, r: handle, "data-edges": `${across},${down}` });
  });
  return h(
    "g",
    { class: look, transform: `matrix(${matrix}) rotate(${angle} ${x + width / 2} ${y + height / 2})` },
    h("rect", { x, y, width, height }),
    handles,
  );
}

/** @param {import("./pieces.js").Found} one @param {Outline | undefined} outline */
export function stage(one, outline) {
  const [width, height] = one.piece.size;
  const own = outline && selectedHit(outline);
  const [x, y] = drag?.lines ?? [];
  const overlay =
    outline &&
    h(
      "svg.overlay",
      {
        viewBox: `0 0 ${width} ${height}`,
        tabindex: 0,
        role: "application",
        "aria-label": "The card. Arrows move the selected element, and with Shift resize it.",
        onpointerdown: (/** @type {Pointing} */ event) => press(event, outline),
        onpointermove: (/** @type {Pointing} */ event) => move(event, outline, one.piece.size),
        onlostpointercapture: release,
        onpointerleave: () => {
          hovered = undefined;
          redraw();
        },
        onkeydown: (/** @type {KeyboardEvent} */ event) => nudge(event, outline),
      },
      !drag && hovered && framed(hovered.frame, "hovered"),
      own?.element.frames.filter((frame) => frame !== own.frame).map((frame) => framed(frame, "repeated")),
      own &&
        framed(
          drag?.frame ?? own.frame,
          "selected",
          canEdit() ? Math.max(width, height) / 110 : 0,
          drag?.by ?? undefined,
        ),
      x !== undefined && h("path.snap", { d: `M${x} -3V${height + 3}` }),
      y !== undefined && h("path.snap", { d: `M-3 ${y}H${width + 3}` }),
    );
  const sized = h(
    "div.sized",
    { style: { "--ratio": width / height } },
    face(one, false, { onload: arrived, onerror: arrived }),
    overlay,
  );
  return h("div.stage", { class: one.section.stale ? "stale" : "" }, sized);
}
