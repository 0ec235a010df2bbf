// What the referee found: beside its piece, in one list, and in view if it stops the game.
import { button, closeDialog, counted, dialog } from "./controls.js";
import { h } from "./dom.js";
import { openFile } from "./files.js";
import { choose, redrawNow, state, update } from "./state.js";
import { revealRow } from "./table.js";

/** @type {WeakMap<Finding[], Map<string, Finding[]>>} */
const indexes = new WeakMap();
/** @type {Finding[]} */
const NONE = [];

/** @param {string} key a piece's; or a section's id, for those of no one piece */
export function findingsOf(key) {
  const findings = state.game?.findings ?? NONE;
  const index = indexes.get(findings) ?? new Map();
  for (const finding of indexes.has(findings) ? [] : findings) {
    for (const [section, piece] of finding.owners ?? []) {
      const owner = piece === null ? section : `${section}:${piece}`;
      index.set(owner, [...(index.get(owner) ?? []), finding]);
    }
  }
  indexes.set(findings, index);
  return /** @type {Finding[]} */ (index.get(key) ?? NONE);
}

/** @param {string} text */
function sentence(text) {
  return `${text.replace(/^\p{Ll}(?=\p{L}* )/u, (letter) => letter.toUpperCase())}${/[.?]$/.test(text) ? "" : "."}`;
}

/** Shows its piece and its row; or else its line of its file. @param {Finding} finding */
function goTo(finding) {
  const [section, piece] = finding.owners?.[0] ?? [];
  closeDialog();
  if (!piece) return openFile(finding.file, finding.line);
  const key = `${section}:${piece}`;
  choose({ tab: "cards", piece: key, search: "" });
  revealRow(key, finding.column);
  redrawNow();
  const face = document.querySelector(`.gallery [data-piece="${CSS.escape(key)}"] button`);
  face?.scrollIntoView({ block: "center" });
  if (face instanceof HTMLElement) face.focus();
}

/** @param {Finding} finding @param {boolean} [leadsThere] */
export function findingItem(finding, leadsThere = false) {
  const { severity, code, file, line, message, hint } = finding;
  const inFile = () => {
    closeDialog();
    openFile(file, line);
  };
  return h(
    "li.finding",
    { class: severity },
    leadsThere
      ? button(sentence(message), () => goTo(finding), { class: "message" })
      : h("span", {}, sentence(message)),
    h("small", {}, sentence(hint)),
    h("small", {}, button(`${file}:${line}`, inFile, { class: "link" }), ` · ${severity} · ${code}`),
  );
}

/** @param {Finding[]} findings */
export function findingList(findings, leadsThere = false, most = 3) {
  const items = findings.slice(0, most).map((one) => findingItem(one, leadsThere));
  const more = findings.length > most && h("li", {}, `And ${counted(findings.length - most, "other")}.`);
  return findings.length > 0 && h("ul.findings", {}, items, more);
}

/** @param {Game} game */
export function status(game) {
  const counts = Object.entries(game.counts).filter(([, count]) => count);
  const tally = counts.map(([severity, count]) => counted(count, severity)).join(", ");
  const isChecking = !game.done || state.pendingEdits > 0 || game.revision < state.awaited;
  const text = !state.isConnected ? "pnp has stopped" : isChecking ? "Checking…" : tally || "No findings";
  const tone = !state.isConnected ? "error" : isChecking ? "checking" : (counts[0]?.[0] ?? "clear");
  const label = h("span", { role: "status" }, text);
  return button(label, () => update({ dialog: "findings" }), { id: "status", class: tone, key: "status" });
}

/** An error that is beside no piece would be out of sight. @param {Game} game */
export function banner(game) {
  const loose = game.findings.filter((one) => one.severity === "error" && !one.owners?.some(([, id]) => id));
  return loose.length > 0 && h("div.banner", { id: "findings", role: "alert" }, findingList(loose, true, 1));
}

/** @param {Game} game */
export function findingsDialog(game) {
  const total = Object.values(game.counts).reduce((sum, count) => sum + count);
  const content =
    findingList(game.findings, true, game.findings.length) || h("p", {}, "The referee has found nothing.");
  const cut = total > game.findings.length && h("p", {}, "pnp check --json lists the others.");
  return dialog("drawer", counted(total, "finding"), content, cut);
}
