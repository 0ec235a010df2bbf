// One piece, as large as is wanted. It is laid out again at each size, so it stays sharp.
import { button, dialog } from "./controls.js";
import { h } from "./dom.js";
import { face, turn } from "./pieces.js";
import { redraw, redrawNow } from "./state.js";

const MOST = 80; // pixels to a millimetre
let scale = 1;
let fitted = 1;
/** @type {Map<number, {x: number, y: number}>} */
const fingers = new Map();
const pane = () => /** @type {HTMLElement} */ (document.querySelector(".pane"));

/** The point under x and y stays there. @param {number} factor @param {number} [x] @param {number} [y] */
function zoom(factor, x = innerWidth / 2, y = innerHeight / 2) {
  const box = () => /** @type {Element} */ (pane().querySelector(".face")).getBoundingClientRect();
  const before = box();
  scale = Math.min(Math.max(scale * factor, fitted / 2), Math.max(MOST, fitted));
  redrawNow();
  const after = box();
  pane().scrollBy(
    after.left + ((x - before.left) * after.width) / before.width - x,
    after.top + ((y - before.top) * after.height) / before.height - y,
  );
}

/** One finger or the mouse pans, and two fingers zoom. @param {PointerEvent} event */
function onpointermove({ pointerId, clientX: x, clientY: y }) {
  const last = fingers.get(pointerId);
  if (!last) return;
  const other = [...fingers.values()].find((one) => one !== last);
  fingers.set(pointerId, { x, y });
  if (!other) return pane().scrollBy(last.x - x, last.y - y);
  zoom(
    Math.hypot(x - other.x, y - other.y) / Math.hypot(last.x - other.x, last.y - other.y),
    other.x,
    other.y,
  );
}

/** @param {import("./pieces.js").Found} one */
export function viewer(one) {
  const [width, height] = one.piece.size.map((side) => side + 2 * one.piece.bleed);
  const fit = () => {
    fitted = Math.min((pane().clientWidth - 40) / width, (pane().clientHeight - 40) / height);
    scale = fitted;
    redrawNow();
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = pane();
    pane().scrollTo((scrollWidth - clientWidth) / 2, (scrollHeight - clientHeight) / 2);
  };
  const flip = () => {
    turn(one);
    redraw();
  };
  /** @type {Record<string, () => void>} */
  const keys = { "+": () => zoom(1.5), "=": () => zoom(1.5), "-": () => zoom(1 / 1.5), 0: fit, t: flip };
  const props = {
    tabindex: 0,
    autofocus: true,
    "aria-label": "The picture. Arrows move it, and plus and minus zoom.",
    ref: () => queueMicrotask(fit),
    onkeydown: (/** @type {KeyboardEvent} */ event) => keys[event.key]?.(),
    onwheel: (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      zoom(2 ** -Math.max(-1, Math.min(1, event.deltaY / 300)), event.clientX, event.clientY);
    },
    onpointerdown: (/** @type {PointerEvent} */ { pointerId, clientX, clientY }) => {
      pane().setPointerCapture(pointerId);
      fingers.set(pointerId, { x: clientX, y: clientY });
    },
    onpointermove,
    onlostpointercapture: (/** @type {PointerEvent} */ event) => void fingers.delete(event.pointerId),
  };
  return dialog(
    "viewer",
    one.piece.label,
    h(
      "div.pane",
      props,
      h("div.sized", { style: { width: `${width * scale}px` } }, face(one, undefined, {})),
    ),
    h(
      "div.zooms",
      {},
      button("−", keys["-"], { "aria-label": "Zoom out" }),
      button("Fit", fit),
      button("+", keys["+"], { "aria-label": "Zoom in" }),
      one.piece.pictures.length > 1 && button("Turn", flip),
    ),
  );
}
