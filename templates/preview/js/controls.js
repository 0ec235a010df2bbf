// The controls that several panels have.
import { h } from "./dom.js";
import { create } from "./server.js";
import { state, update } from "./state.js";

/** @typedef {Event & {currentTarget: HTMLInputElement}} InputEvent */

/** @param {Child} label @param {() => unknown} onclick @param {Props} [props] */
export function button(label, onclick, props = {}) {
  return h("button", { type: "button", onclick, ...props }, label);
}

/**
 * @param {(string | string[])[]} options each a value, or a value and its label
 * @param {string} value @param {(value: string) => unknown} change @param {Props} [props]
 */
export function select(options, value, change, props = {}) {
  const pairs = options.map((option) => (Array.isArray(option) ? option : [option, option]));
  const onchange = (/** @type {InputEvent} */ event) => change(event.currentTarget.value);
  const entries = pairs.map(([one, label]) => h("option", { value: one, key: one }, label));
  return h("select", { value, onchange, ...props }, entries);
}

/**
 * A select whose choices do something. An arrow opens it, where it would otherwise make the first choice.
 * @param {string} title @param {string[]} options @param {(value: string) => unknown} act @param {Props} props
 */
export function menu(title, options, act, props) {
  const onkeydown = (/** @type {KeyboardEvent & {currentTarget: HTMLSelectElement}} */ event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || !/^(Arrow\w+|Home|End|Page\w+|\S)$/.test(event.key))
      return;
    event.preventDefault();
    event.currentTarget.showPicker();
  };
  return select([["", title], ...options], "", act, { onkeydown, ...props });
}

/** @param {string} label @param {Child[]} control */
export function labelled(label, ...control) {
  return h("label.field", { key: label }, h("span", {}, label), control);
}

/** @param {string} label @param {boolean} checked @param {(on: boolean) => unknown} change @param {Props} [props] */
export function tick(label, checked, change, props = {}) {
  const onchange = (/** @type {InputEvent} */ event) => change(event.currentTarget.checked);
  return h(
    "label.tick",
    { key: label },
    h("input", { type: "checkbox", checked, onchange, ...props }),
    label,
  );
}

/** @type {WeakMap<Element, (text: string) => unknown>} */
const commits = new WeakMap();

/**
 * While it is being typed in, it keeps its text, and the `commit` of the moment when typing began.
 * So a file that changes meanwhile is noticed.
 * @param {string} value @param {(text: string) => unknown} commit @param {Props} [props]
 */
export function textField(value, commit, { tag = "input", ...props } = {}) {
  const finish = (/** @type {HTMLInputElement} */ input, isWanted = true) => {
    if (!input.dataset.typing) return;
    input.dataset.typing = "";
    if (isWanted) commits.get(input)?.(input.value.trim());
    else input.value = value;
  };
  return h(tag, {
    spellcheck: "false",
    ...props,
    value,
    oninput: (/** @type {InputEvent} */ { currentTarget: input }) => {
      if (!input.dataset.typing) commits.set(input, commit);
      input.dataset.typing = "yes";
    },
    onchange: (/** @type {InputEvent} */ event) => finish(event.currentTarget),
    onblur: (/** @type {InputEvent} */ event) => finish(event.currentTarget, false),
    onkeydown: (/** @type {InputEvent & KeyboardEvent} */ event) => {
      if (event.key === "Escape") finish(event.currentTarget, false);
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      finish(event.currentTarget);
    },
  });
}

/** @param {string} label @param {(files: File[]) => unknown} take @param {Props} [props] */
export function filePicker(label, take, props = {}) {
  const onchange = (/** @type {InputEvent} */ { currentTarget: input }) => {
    if (input.files?.length) take([...input.files]);
    input.value = "";
  };
  return h("label.button", { key: label }, label, h("input.unseen", { type: "file", onchange, ...props }));
}

/** The listeners of an element that files can be dropped on. @param {(files: File[]) => unknown} take */
export function dropping(take) {
  const mark = (/** @type {DragEvent} */ event, /** @type {boolean} */ isOver) => {
    event.preventDefault();
    /** @type {HTMLElement} */ (event.currentTarget).toggleAttribute("data-dropping", isOver);
  };
  return {
    ondragover: (/** @type {DragEvent} */ event) => mark(event, true),
    ondragleave: (/** @type {DragEvent} */ event) => mark(event, false),
    ondrop: (/** @type {DragEvent} */ event) => {
      mark(event, false);
      if (event.dataTransfer?.files.length) take([...event.dataTransfer.files]);
    },
  };
}

export function closeDialog() {
  document.querySelector("dialog")?.close();
  update({ dialog: "" });
}

/** @param {string} kind @param {Child} title @param {Child[]} content */
export function dialog(kind, title, ...content) {
  const props = {
    class: kind,
    "aria-labelledby": "dialog-title",
    ref: (/** @type {HTMLDialogElement} */ element) => element.showModal(),
    onclose: () => document.querySelector("dialog[open]") || update({ dialog: "" }),
  };
  const heading = h("header", {}, h("h2", { id: "dialog-title" }, title), button("Close", closeDialog));
  return h("dialog", props, heading, content, notice());
}

/** A dialog that asks for one word, until that is taken. @param {string} title @param {string} label @param {(text: string) => unknown} take */
export function question(title, label, take) {
  const onsubmit = async (/** @type {SubmitEvent & {currentTarget: HTMLFormElement}} */ event) => {
    event.preventDefault();
    if (await take(String(new FormData(event.currentTarget).get("word")).trim())) closeDialog();
  };
  const input = labelled(label, h("input", { name: "word", required: true, autofocus: true }));
  return dialog("small", title, h("form", { onsubmit }, input, h("button.primary", {}, "Add")));
}

/** Why game.yaml cannot be written, if it cannot, with the way out. */
export function needsOwnFolder() {
  const make = () => create({ game: Number(state.view.game) }, `&tab=${state.view.tab}`);
  const [why, label] = state.game?.isOurs
    ? ["This game comes with pnp, so it is shown but not written.", "Make a copy to edit"]
    : ["To change this, the file needs a game folder, which gets a copy of it.", "Make a game folder"];
  return (
    Boolean(state.game?.isOurs || state.game?.isBare) && h("p.locked", {}, why, " ", button(label, make))
  );
}

/** @param {number} count @param {string} noun */
export function counted(count, noun, plural = `${noun}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

/** @param {string} code */
export function languageName(code) {
  try {
    const tag = code.replaceAll("_", "-");
    const name = new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? code;
    return name[0].toUpperCase() + name.slice(1);
  } catch {
    return code;
  }
}

export function notice() {
  const { text, isRefusal } = state.notice ?? {};
  const props = { role: isRefusal ? "alert" : "status", class: isRefusal ? "refusal" : "" };
  return (
    text &&
    h(
      "div.notice",
      props,
      h("span", {}, text),
      button("Dismiss", () => update({ notice: null })),
    )
  );
}
