// The Layout tab: the list of elements, the card, the selected element's options, and the deck.
import { button, counted, filePicker, menu, needsOwnFolder, select } from "./controls.js";
import { h } from "./dom.js";
import { canEdit, described, editLayout, selectElement, selectedElement } from "./elements.js";
import { findingList, findingsOf } from "./findings.js";
import { centreStrip, strip } from "./gallery.js";
import { inspector } from "./inspector.js";
import { found, selected, sideOf, turn } from "./pieces.js";
import { ask, sayRefusal, uploaded } from "./server.js";
import { isLoading, nudge, stage } from "./stage.js";
import { choose, redraw } from "./state.js";

/** @typedef {import("./pieces.js").Found} Found */

/** Each starts in the middle of the card. @param {Outline} outline @param {number[]} size */
function adding(outline, [width, height]) {
  const box = (/** @type {number} */ across, /** @type {number} */ down) =>
    [(width - across) / 2, (height - down) / 2, across, down].map((length) => `${Math.round(length)}`);
  const side = Math.min(width, height) / 3;
  const text = {
    box: box(width * 0.7, Math.min(12, height / 2)),
    size: "10",
    min_size: "6",
    align: "centre",
    valign: "middle",
  };
  const columns = outline.columns.map(([heading, name]) => [heading, `{{ ${name} }}`]);
  /** @type {Record<string, object>} */
  const elements = {
    ...Object.fromEntries(
      columns.map(([heading, value]) => [`Text from ${heading}`, { text: value, ...text }]),
    ),
    "Text of my own": { text: "Text", ...text },
    Rectangle: { rect: "accent", box: box(side * 1.5, side) },
    Circle: { circle: "accent", box: box(side, side) },
    Icon: { icon: "star", box: box(side / 2, side / 2) },
    ...Object.fromEntries(
      columns.map(([heading, value]) => [
        `Picture from ${heading}`,
        { art: value, box: box(side * 2, side * 2) },
      ]),
    ),
  };
  const add = (/** @type {object} */ details) => editLayout("add_element", outline, outline.root, details);
  const addFile = (/** @type {File[]} */ [file]) =>
    uploaded(file).then((upload) => add({ element: { box: box(side * 2, side * 2) }, upload }), sayRefusal);
  return h(
    "fieldset.buttons",
    { disabled: !canEdit() },
    menu("Add…", Object.keys(elements), (name) => add({ element: elements[name] }), {
      "aria-label": "Add an element",
      key: outline.elements.length,
    }),
    filePicker("Picture…", addFile, { accept: "image/*" }),
  );
}

/** @param {Outline} outline */
function elementList(outline) {
  const own = selectedElement(outline);
  const items = outline.elements.map((element) => {
    const [name, words] = described(element);
    const props = {
      "aria-current": element === own,
      class: element.frames.length ? "" : "undrawn",
      title: element.frames.length ? null : "This card does not show it.",
      style: { "--depth": element.depth },
      onkeydown: (/** @type {KeyboardEvent} */ event) =>
        element === own ? nudge(event, outline) : undefined,
    };
    return h(
      "li",
      { key: element.steps.join() + element.depth },
      button([name, " ", h("small", {}, words)], () => selectElement(element.key), props),
    );
  });
  return h("ol", { "aria-label": "The elements, from back to front" }, items);
}

/** A button that leads to the next piece that has an error. @param {Found} one */
function spoilt({ section, piece }) {
  const bad = section.pieces.filter(
    (other) => findingsOf(found(section, other).key)[0]?.severity === "error",
  );
  const next = () => {
    const { key } = found(section, bad[(bad.indexOf(piece) + 1) % bad.length]);
    choose({ piece: key });
    centreStrip();
  };
  return (
    bad.length > 0 &&
    button(counted(bad.length, "piece has an error", "pieces have errors"), next, { class: "error" })
  );
}

/** @param {Game} game */
export function layoutTab(game) {
  const sections = game.sections.filter(({ kind }) => kind !== "rules" && kind !== "board");
  const own = selected();
  const one =
    own && sections.includes(own.section) ? own : sections[0] && found(sections[0], sections[0].pieces[0]);
  if (!one)
    return h(
      "div.page",
      {},
      h("p.empty", {}, "There are no cards or tokens to lay out. A board's layouts are edited under Files."),
    );
  const side = sideOf(one);
  const { answer, refusal } = ask("outline", { component: one.section.id, piece: one.piece.id, side });
  const outline = answer?.piece.startsWith(`${one.section.id}:`) && answer.side === side ? answer : undefined;
  const flip = () => {
    turn(one);
    selectElement("");
    redraw();
  };
  const components = select(
    sections.map(({ id, title }) => [id, title]),
    one.section.id,
    (id) => choose({ piece: `${id}:` }),
    { "aria-label": "Component" },
  );
  return h(
    "div.layout",
    {},
    h(
      "aside.elements",
      {},
      h(
        "div.buttons",
        {},
        sections.length > 1 && components,
        one.piece.pictures.length > 1 && button("Turn it over", flip),
      ),
      needsOwnFolder() ||
        (outline?.isStandard &&
          h("p.hint", {}, "This is a standard layout. Your first change copies it into the game.")),
      outline ? [adding(outline, one.piece.size), elementList(outline)] : h("p.hint", {}, refusal),
    ),
    stage(one, outline),
    h("div.remarks", {}, spoilt(one), findingList(findingsOf(one.key), false, 2)),
    outline ? inspector(outline, selectedElement(outline)) : h("aside.inspector"),
    strip(one, isLoading(one)),
  );
}
