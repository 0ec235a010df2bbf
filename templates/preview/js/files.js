// The Files tab: the game's text files, as they are typed.
import { button, needsOwnFolder } from "./controls.js";
import { h } from "./dom.js";
import { ask, edit } from "./server.js";
import { choose, redraw, state } from "./state.js";

const wanted = { name: "game.yaml", line: 0 };
/** What is typed and not saved, with the file as it was before. @type {Map<string, {text: string, stamps: Stamps}>} */
const drafts = new Map();

addEventListener("beforeunload", (event) => drafts.size && event.preventDefault());

/** @param {string} name */
export function openFile(name, line = 0) {
  Object.assign(wanted, { name, line });
  choose({ tab: "files" });
}

/** @param {number} line */
function selectLine(line) {
  const input = /** @type {HTMLTextAreaElement} */ (document.querySelector(".source textarea"));
  const lines = input.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, one) => length + one.length + 1, 0);
  input.setSelectionRange(start, start); // focusing scrolls to a caret, but not to a selection
  input.blur();
  input.focus();
  input.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
}

/** @param {Answers["source"]} source */
function editor({ name, text, stamps }) {
  const draft = drafts.get(name);
  const discard = () => {
    drafts.delete(name);
    redraw();
  };
  const save = async (/** @type {Answers["source"]} */ source) => {
    const sent = drafts.get(name);
    const answer = sent && (await edit("save_source", { name, text: sent.text }, sent.stamps));
    if (!sent || !answer) return;
    Object.assign(source, { text: sent.text, stamps: { ...stamps, ...answer.stamps } });
    const later = drafts.get(name) ?? sent;
    if (later === sent) discard();
    else later.stamps = source.stamps;
  };
  const saveIt = () => save(/** @type {Answers["source"]} */ (ask("source", { name }).answer));
  const input = h("textarea", {
    key: name,
    "aria-label": name,
    value: draft?.text ?? text,
    readonly: state.game?.isOurs,
    spellcheck: "false",
    oninput: (/** @type {Event & {target: HTMLTextAreaElement}} */ event) => {
      drafts.set(name, { text: event.target.value, stamps: drafts.get(name)?.stamps ?? stamps });
      redraw();
    },
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      saveIt();
    },
  });
  const { line } = wanted;
  wanted.line = 0;
  if (line) queueMicrotask(() => selectLine(line));
  const buttons = [
    button("Discard", discard, { disabled: !draft }),
    button("Save", saveIt, { class: "primary", disabled: !draft }),
  ];
  return [
    h("header", {}, h("h2", {}, name), !state.game?.isOurs && buttons),
    state.game?.isOurs && needsOwnFolder(),
    input,
  ];
}

export function filesTab() {
  const names = ask("sources").answer?.names;
  if (!names) return h("div.page");
  const name = names.includes(wanted.name) || wanted.line ? wanted.name : (names[0] ?? "game.yaml");
  const { answer, refusal, isAboutThis } = ask("source", { name });
  const items = names.map((one) =>
    h(
      "li",
      { key: one },
      button([one, drafts.has(one) && " •"], () => openFile(one), { "aria-current": one === name }),
    ),
  );
  return h(
    "div.sources",
    {},
    h("aside.elements", {}, h("ol", { "aria-label": "The game's text files" }, items)),
    h("div.source", {}, isAboutThis && (answer ? editor(answer) : h("p.empty", {}, refusal))),
  );
}
