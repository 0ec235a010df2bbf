// The options of the selected element. One that is an expression is always edited as text.
import { button, labelled, menu, select, textField, tick } from "./controls.js";
import { h } from "./dom.js";
import { canEdit, described, editLayout } from "./elements.js";
import { redraw } from "./state.js";

const SHAPES = ["rect", "circle", "ellipse", "polygon", "outline"];
const COLOURS = [...SHAPES, "colour", "stroke", "fill", "halo"];
const FLAGS = ["bold", "italic", "capitals", "bleed"];
/** @type {Record<string, string[]>} */
const CHOICES = {
  align: ["left", "centre", "right", "justify"],
  valign: ["top", "middle", "bottom"],
  fit: ["contain", "cover", "stretch"],
};
/** The options that are offered even if they are not written. @type {Record<string, string[]>} */
const USUAL = {
  text: ["font", "size", "colour", "align", "valign", "bold", "italic"],
  rect: ["stroke", "radius", "bleed"],
  art: ["fit"],
  icon: ["colour"],
  ...Object.fromEntries(SHAPES.slice(1).map((shape) => [shape, ["stroke"]])),
};
/** @type {Record<string, string>} */
const LABELS = {
  ...Object.fromEntries(SHAPES.map((shape) => [shape, "Fill"])),
  ...{ art: "File", use: "File", valign: "Up and down", align: "Across", box: "Box (x, y, width, height)" },
  ...{ at: "Centre (x, y)", if: "Only if", for: "For each", stroke: "Outline" },
};
/** An option that has just been asked for, and has no value yet. */
let wanted = { element: "", key: "" };

/** Of a CSS colour; or grey. @param {string} colour */
function hexOf(colour) {
  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  pen.fillStyle = "gray";
  pen.fillStyle = colour.split(" ")[0];
  return pen.fillStyle.startsWith("#") ? pen.fillStyle : "#808080";
}

/** @param {Outline} outline @param {LayoutElement} element @param {string} key */
function control(outline, element, key) {
  const value = element.options[key] ?? "";
  const usual = element.options.style ? "" : (outline.defaults[element.kind]?.[key] ?? "");
  const set = (/** @type {string} */ typed) => editLayout("set_option", outline, element, { key, typed });
  const label = LABELS[key] ?? key[0].toUpperCase() + key.slice(1).replaceAll("_", " ");
  const choices = key === "font" ? outline.fonts : CHOICES[key];
  if (FLAGS.includes(key) && ["", "true", "false"].includes(value)) {
    return tick(label, value === "true", (on) => set(on ? "true" : element.options.style ? "false" : ""), {
      name: key,
    });
  }
  if (choices && (!value || choices.includes(value))) {
    return labelled(label, select([["", "As usual"], ...choices], value, set, { name: key }));
  }
  const isLong = key === "text" || value.length > 26 || value.includes("{{");
  const isNumber = key === "size" && /^[\d.]*$/.test(value);
  const isColour = COLOURS.includes(key) && !/[{[]/.test(value);
  const props = {
    name: key,
    placeholder: usual,
    tag: isLong ? "textarea" : "input",
    list: isColour ? "palette" : null,
  };
  const hex = outline.palette[value || usual] ?? hexOf(value);
  const picker = isColour && textField(hex, set, { type: "color", "aria-label": `${label}, from a wheel` });
  return labelled(
    label,
    h(
      "span.inputs",
      {},
      textField(value, set, isNumber ? { ...props, type: "number", step: 0.5, min: 5 } : props),
      picker,
    ),
  );
}

/** @param {Outline} outline @param {LayoutElement | undefined} element */
export function inspector(outline, element) {
  if (!element) {
    const hint =
      "Click a part of the card to select it. Drag it, or use the arrows. With Shift, the arrows resize it. With Alt, a drag does not snap.";
    return h("aside.inspector", {}, h("p.hint", {}, hint));
  }
  const { kind, options } = element;
  const first = kind in options ? [kind] : [];
  const keys = new Set([
    ...first,
    ...(USUAL[kind] ?? []),
    ...Object.keys(options),
    ...(wanted.element === element.key ? [wanted.key] : []),
  ]);
  const others = outline.keys[kind].filter((key) => !keys.has(key) && key !== kind).sort();
  const want = (/** @type {string} */ key) => {
    wanted = { element: element.key, key };
    redraw();
    setTimeout(() =>
      /** @type {HTMLElement | null} */ (document.querySelector(`.inspector [name="${key}"]`))?.focus(),
    );
  };
  const reorder = (/** @type {number} */ by) => () => editLayout("reorder_element", outline, element, { by });
  return h(
    "aside.inspector",
    { "aria-label": "The selected element" },
    h(
      "h2",
      {},
      described(element)[0],
      " ",
      h("small", {}, outline.isStandard ? "of the standard layout" : `${element.file}:${element.line}`),
    ),
    h(
      "fieldset",
      { disabled: !canEdit() },
      h(
        "div.buttons",
        {},
        button("Backward", reorder(-1), { disabled: element.steps.at(-1) === 0 }),
        button("Forward", reorder(1), { disabled: element.isLast }),
        button("Delete", () => editLayout("delete_element", outline, element)),
      ),
      h(
        "div.form",
        { key: element.steps.join() },
        [...keys].map((key) => control(outline, element, key)),
      ),
      menu("Another option…", others, want, {
        "aria-label": "Another option",
        key: others.length,
      }),
      h(
        "datalist",
        { id: "palette" },
        Object.keys(outline.palette).map((value) => h("option", { value })),
      ),
    ),
  );
}
