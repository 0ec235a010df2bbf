// The Changes tab: what differs from a kit that was built earlier.
import { labelled, select } from "./controls.js";
import { h } from "./dom.js";
import { address, ask, runJob } from "./server.js";
import { redraw } from "./state.js";

let since = "";
/** @type {{about: string, job: Job | null}} */
const last = { about: "", job: null };

/** @param {Game} game */
export function changesTab(game) {
  const { answer } = ask("printing");
  if (!answer?.earlier.length) {
    return h(
      "div.page",
      {},
      answer &&
        h(
          "p.empty",
          {},
          "Nothing has been built yet. Once you build a kit under Print, this shows what has changed since.",
        ),
    );
  }
  const chosen = answer.earlier.includes(since) ? since : answer.earlier[0];
  const about = `${chosen} ${game.revision} ${answer.earlier}`;
  if (last.about !== about && (!last.job || last.job.outcome)) {
    Object.assign(last, { about, job: { steps: [], outcome: null } });
    runJob("compare", { since: chosen }, (job) => {
      last.job = job;
      redraw();
    });
  }
  const outcome = last.job?.outcome;
  const compareWith = (/** @type {string} */ name) => {
    since = name;
    redraw();
  };
  return h(
    "div.page.changes",
    {},
    h(
      "div.choices",
      {},
      labelled("Compare with", select(answer.earlier, chosen, compareWith)),
      h("p.hint", {}, "Under Print, you can print just what differs."),
    ),
    !outcome && h("progress", { "aria-label": "Comparing" }),
    outcome &&
      (outcome.refusal
        ? h("p.empty", {}, outcome.refusal)
        : h("iframe", { key: about, title: "What has changed", sandbox: "", src: address("/changes") })),
  );
}

/** A new kit is something new to compare with. */
export function forgetComparison() {
  last.about = "";
}
