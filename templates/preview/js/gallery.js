// Every piece, board and page, each with its findings.
import { button, counted, dropping, filePicker } from "./controls.js";
import { h } from "./dom.js";
import { findingList, findingsOf } from "./findings.js";
import { face, found, matching, selected, sideOf, turn } from "./pieces.js";
import { address, edit, sayRefusal, uploaded } from "./server.js";
import { choose, redraw, redrawNow, state, update } from "./state.js";
import { revealRow } from "./table.js";

/** @typedef {import("./pieces.js").Found} Found */

/** @type {Set<Element>} */
const inView = new Set();
let telling = 0;
const watcher = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) inView[isIntersecting ? "add" : "delete"](target);
  tellView();
});

/** After a save, the server draws these first. */
export function tellView() {
  clearTimeout(telling);
  telling = setTimeout(() => {
    for (const gone of [...inView].filter((figure) => !figure.isConnected)) inView.delete(gone);
    const shown = [...inView].filter((figure) => figure.checkVisibility());
    const keys = shown.map((figure) => figure.getAttribute("data-piece") ?? "");
    const own = selected()?.key ?? "";
    const lead = state.view.tab === "layout" || keys.includes(own) ? own : (keys[0] ?? "");
    const section = lead.slice(0, lead.indexOf(":", 1));
    const ids = [lead, ...keys].filter((key) => key.startsWith(`${section}:`)).slice(0, 60);
    const pieces = ids.map((key) => ["piece", key.slice(section.length + 1)]);
    fetch(address("/view", [["section", section], ...pieces])).catch(() => {});
  }, 80);
}

/** The piece at the top of the gallery stays there, whatever the change does to sizes. @param {() => void} change */
export function keepingPlace(change) {
  const gallery = document.querySelector(".gallery");
  const top = (/** @type {Element} */ element) => element.getBoundingClientRect().top;
  const anchor = [...inView].filter((one) => gallery?.contains(one)).sort((a, b) => top(a) - top(b))[0];
  const before = anchor && top(anchor);
  change();
  redrawNow();
  if (gallery?.scrollTop && anchor?.isConnected) gallery.scrollTop += top(anchor) - before;
}

/** @param {string} key */
function toggleTick(key) {
  if (!state.ticked.delete(key)) state.ticked.add(key);
  redraw();
}

/** @param {Found} one */
function pick({ key }) {
  choose({ piece: key });
  revealRow(key);
  tellView();
}

/** @param {Found} one @param {File[]} files */
async function givePicture({ section, piece }, [file]) {
  try {
    await edit("drop_picture", { component: section.id, piece: piece.id, upload: await uploaded(file) });
  } catch (error) {
    sayRefusal(error);
  }
}

/** @param {Found} one */
function tools(one) {
  const flip = () => {
    turn(one);
    redraw();
  };
  const hasRow = !["board", "rules"].includes(one.section.kind);
  return h(
    "div.tools",
    {},
    button("Enlarge", () => update({ dialog: "viewer" })),
    one.piece.pictures.length > 1 && button("Turn", flip),
    hasRow && button("Tick", () => toggleTick(one.key), { "aria-pressed": state.ticked.has(one.key) }),
    hasRow &&
      !state.game?.isOurs &&
      filePicker("Picture", (files) => givePicture(one, files), { accept: "image/*" }),
  );
}

/** @param {Found} one @param {boolean} isSelected @param {boolean} isInStrip */
function drawFigure(one, isSelected, isInStrip) {
  const { piece, key } = one;
  const findings = findingsOf(key);
  const picker = h(
    "button.pick",
    {
      tabindex: isSelected ? 0 : -1,
      "aria-current": isSelected,
      onclick: (/** @type {MouseEvent} */ event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) toggleTick(key);
        pick(one);
      },
      ondblclick: () => update({ dialog: "viewer" }),
    },
    face(one),
  );
  const props = {
    key,
    "data-piece": key,
    class: [findings[0]?.severity, state.ticked.has(key) && "ticked"].filter(Boolean).join(" "),
    style: { "--ratio": piece.size[0] / piece.size[1] },
    ref: (/** @type {Element} */ element) => watcher.observe(element),
    ...dropping((files) => givePicture(one, files)),
  };
  const caption = h("figcaption", {}, piece.label, piece.qty > 1 && h("small", {}, ` ×\u00a0${piece.qty}`));
  return h("figure", props, picker, caption, !isInStrip && [isSelected && tools(one), findingList(findings)]);
}

/** A figure is made again only if something in it changes: there may be thousands. */
const made = [new WeakMap(), new WeakMap()];

/** @param {Section} section @param {Piece[]} pieces @param {string} chosen */
function figures(section, pieces, chosen, isInStrip = false) {
  const known = made[Number(isInStrip)];
  return pieces.map((piece) => {
    const one = found(section, piece);
    const isSelected = one.key === chosen;
    const findings = findingsOf(one.key);
    const look = `${[isSelected, sideOf(one), state.view.guides, state.ticked.has(one.key)]}${findings.length && JSON.stringify(findings)}`;
    if (known.get(piece)?.look !== look)
      known.set(piece, { look, view: drawFigure(one, isSelected, isInStrip) });
    return /** @type {View} */ (known.get(piece).view);
  });
}

/** Arrows move among the pieces. @param {KeyboardEvent & {currentTarget: HTMLElement, target: HTMLElement}} event */
function onkeydown(event) {
  const one = selected();
  if (!one || !event.target.matches(".pick") || event.ctrlKey || event.metaKey || event.altKey) return;
  const all = /** @type {HTMLElement[]} */ ([...event.currentTarget.querySelectorAll(".pick")]);
  const at = all.indexOf(event.target);
  const here = event.target.getBoundingClientRect();
  const isInLine = (/** @type {HTMLElement} */ other) => {
    const box = other.getBoundingClientRect();
    return Math.abs(box.top - here.top) > 9 && box.right > here.left && box.left < here.right;
  };
  const move = (/** @type {HTMLElement | undefined} */ target) => {
    target?.click();
    target?.focus();
  };
  /** @type {Record<string, () => unknown>} */
  const actions = {
    ArrowRight: () => move(all[at + 1]),
    ArrowLeft: () => move(all[at - 1]),
    ArrowDown: () => move(all.slice(at).find(isInLine)),
    ArrowUp: () => move(all.slice(0, at).findLast(isInLine)),
    Home: () => move(all[0]),
    End: () => move(all.at(-1)),
    Enter: () => update({ dialog: "viewer" }),
    " ": () => toggleTick(one.key),
    t: () => turn(one),
  };
  if (!Object.hasOwn(actions, event.key)) return;
  event.preventDefault();
  actions[event.key]();
  redraw();
}

/** @param {Section} section @param {Piece[]} pieces */
function summary(section, pieces) {
  const copies = (/** @type {Piece[]} */ some) => some.reduce((sum, piece) => sum + piece.qty, 0);
  const noun = { deck: "card", rules: "page", board: "board" }[section.kind] ?? "piece";
  const size = section.pieces[0].size.map((side) => +side.toFixed(1)).join(" × ");
  const some = pieces.length < section.pieces.length ? `${copies(pieces).toLocaleString("en")} of ` : "";
  return `${some}${counted(copies(section.pieces), noun)} · ${size} mm${section.stale ? " · out of date" : ""}`;
}

/** @param {Game} game */
export function gallery(game) {
  const shown = game.sections
    .map((section) => ({ section, pieces: matching(section) }))
    .filter((one) => one.pieces.length);
  const own = selected();
  const isThere = shown.some(({ pieces }) => own && pieces.includes(own.piece));
  const chosen = isThere || !shown[0] ? (own?.key ?? "") : found(shown[0].section, shown[0].pieces[0]).key;
  const sections = shown.map(({ section, pieces }) =>
    h(
      "section",
      {
        key: section.id,
        id: `in-${section.id}`,
        class: `${section.kind}${section.stale ? " stale" : ""}`,
        style: { "--width": pieces[0].size[0], "--count": pieces.length },
      },
      h("h2", {}, section.title, " ", h("small", {}, summary(section, pieces))),
      findingList(findingsOf(section.id).filter((one) => one.severity !== "note")),
      h("div.pieces", {}, figures(section, pieces, chosen)),
    ),
  );
  const empty =
    !shown.length &&
    h(
      "p.empty",
      {},
      game.sections.length ? "No piece matches." : game.done ? "There is nothing to show yet." : "Drawing…",
    );
  return h("div.gallery", { onkeydown, style: { "--mm": `${state.view.size}px` } }, sections, empty);
}

const STRIP = { height: 96, gap: 12 }; // pixels, as the style sheet has them
/** @type {Section | undefined} */
let inStrip;

/**
 * The whole deck in one row, under the layout. Only those near the window are drawn, and only once the large
 * card has its new picture, which would otherwise wait for theirs.
 * @param {Found} one @param {boolean} isWaiting
 */
export function strip(one, isWaiting) {
  if (!isWaiting || inStrip?.id !== one.section.id) inStrip = one.section;
  const { pieces, title } = inStrip;
  const pitch = (STRIP.height * one.piece.size[0]) / one.piece.size[1] + STRIP.gap;
  const first = Math.max(0, Math.floor((document.querySelector(".strip")?.scrollLeft ?? 0) / pitch) - 2);
  const shown = figures(
    inStrip,
    pieces.slice(first, first + Math.ceil(innerWidth / pitch) + 4),
    one.key,
    true,
  );
  const style = { width: `${pieces.length * pitch}px`, "padding-left": `${first * pitch}px` };
  const props = {
    key: inStrip.id,
    onkeydown,
    onscroll: redraw,
    ref: centreStrip,
    role: "group",
    "aria-label": title,
  };
  return h("div.strip", props, h("div", { style }, shown));
}

/** On the chosen piece. */
export function centreStrip() {
  const [element, one] = [document.querySelector(".strip"), selected()];
  if (!element || !one) return;
  const { pieces } = one.section;
  element.scrollLeft =
    (element.scrollWidth * (pieces.indexOf(one.piece) + 0.5)) / pieces.length - element.clientWidth / 2;
}
