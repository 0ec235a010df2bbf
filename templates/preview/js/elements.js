// The element that is selected in a layout, and the edits to it.
import { edit } from "./server.js";
import { redraw, state } from "./state.js";

export const selection = { key: "", frame: 0 };
/** The game's own copy of a standard layout, until the outline names it. @type {WeakMap<Outline, string>} */
const copies = new WeakMap();
/** Those whose elements have other numbers by now. @type {WeakSet<Outline>} */
const outdated = new WeakSet();

/** @param {Outline} outline */
export function selectedElement(outline) {
  const key = selection.key;
  const copy = copies.get(outline);
  return outline.elements.find((one) => one.key === key || (copy && keyOf(copy, one.steps) === key));
}

/** @param {string} file @param {Steps} steps */
function keyOf(file, steps) {
  return [file, ...steps].join("/");
}

/** @param {string} key */
export function selectElement(key, frame = 0) {
  Object.assign(selection, { key, frame });
  redraw();
}

export function canEdit() {
  return !(state.game?.isOurs || state.game?.isBare);
}

/**
 * The element stays selected, wherever the edit puts it.
 * @param {string} name @param {Outline} outline @param {{file: string, steps: Steps}} where @param {object} [details]
 */
export async function editLayout(name, outline, { file, steps }, details = {}) {
  if (outdated.has(outline)) return;
  if (name === "delete_element" || name === "reorder_element") outdated.add(outline);
  const [component] = outline.piece.split(":");
  const own = () => (outline.isStandard && copies.get(outline)) || file;
  const was = selection.key;
  const answer = await edit(
    name,
    () => ({ target: { component, side: outline.side, file: own(), steps }, ...details }),
    outline.stamps,
  );
  if (!answer?.file) return;
  if (answer.file !== file) copies.set(outline, answer.file);
  if (selection.key === was)
    selectElement(
      name === "delete_element" ? "" : keyOf(answer.file, answer.steps ?? steps),
      selection.frame,
    );
}

/** Its kind, and a few words that tell it from the others. @param {LayoutElement} element */
export function described({ kind, options }) {
  const name =
    { rect: "Rectangle", art: "Picture", use: "Part" }[kind] ?? kind[0].toUpperCase() + kind.slice(1);
  return [name, (options[kind] ?? "").replace(/\{\{\s*|\s*\}\}/g, "").slice(0, 60)];
}
