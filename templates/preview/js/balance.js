// The Balance tab: the cost curve, and how each other column is spread.
import { labelled, select } from "./controls.js";
import { h } from "./dom.js";
import { selected } from "./pieces.js";
import { ask } from "./server.js";
import { choose, redraw } from "./state.js";

const MOST_BARS = 60;
let by = "";
const shade = (/** @type {number} */ at) => ({ "--shade": `var(--series-${at % 8})` });
const mean = (/** @type {number | null} */ value) => value !== null && `mean ${+value.toFixed(2)}`;

/** Numbers stand in columns, and words lie in rows. @param {Spread} spread */
function chart({ name, counts, by: series, mean: average }) {
  const most = Math.max(...counts.map(([, copies]) => copies));
  const bars = counts.slice(0, MOST_BARS).map(([value, copies], at) => {
    const parts = series.length
      ? series.map(([kind, some]) => /** @type {const} */ ([kind, some[at]]))
      : [["", copies]];
    const stack = parts.map(([kind, some], index) =>
      h("i", { title: `${kind} ${some}`, style: { ...shade(index), "flex-grow": some } }),
    );
    const bar = h("span.bar", { style: { "--share": copies / most } }, stack);
    return h(
      "li",
      { key: value },
      h("span.value", {}, value || "(empty)"),
      bar,
      h("span.copies", {}, copies),
    );
  });
  const legend = series.map(([kind, , own], at) =>
    h("li", { style: shade(at) }, kind || "(empty)", " ", h("small", {}, mean(own))),
  );
  return h(
    "section.chart",
    { key: name },
    h("h2", {}, name, " ", h("small", {}, mean(average))),
    h("ol", { class: average === null ? "rows" : "columns" }, bars),
    counts.length > MOST_BARS &&
      h("p.hint", {}, `These are the first ${MOST_BARS} of its ${counts.length} values.`),
    h("ul.legend", {}, legend),
  );
}

/** @param {Game} game */
export function balanceTab(game) {
  const sections = game.sections.filter(({ kind }) => kind !== "rules");
  const section = sections.find((one) => one === selected()?.section) ?? sections[0];
  const { answer } = section ? ask("balance", { component: section.id, by }) : {};
  if (!answer) return h("div.page", {}, !section && h("p.empty", {}, "This game has no pieces to count."));
  const kinds = answer.columns.filter(({ counts }) => counts.length <= 12).map(({ name }) => name);
  const split = (/** @type {string} */ column) => {
    by = column;
    redraw();
  };
  return h(
    "div.page",
    {},
    h(
      "div.choices",
      {},
      labelled(
        "Component",
        select(
          sections.map(({ id, title }) => [id, title]),
          section.id,
          (id) => choose({ piece: `${id}:` }),
        ),
      ),
      labelled("Split by", select([["", "Nothing"], ...kinds], kinds.includes(by) ? by : "", split)),
      h("p.hint", {}, `The bars count copies, of which there are ${answer.total}.`),
    ),
    h("div.charts", {}, answer.columns.map(chart)),
    !answer.columns.length && h("p.empty", {}, "This table has no column of numbers or of kinds."),
  );
}
