// Shows the state that the server draws, and asks at once for the next. A game's text is only ever set as text.
const $ = (id) => document.getElementById(id);
const query = new URLSearchParams(location.search);
const turns = new Map();
let state = null;
let asking = null;

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function drawing(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  element.append(...children);
  return element;
}

// Keeps each child whose data is the same, so that nothing flickers and the page stays where it is.
function reconcile(parent, entries, keyOf, build) {
  const kept = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  const children = entries.map((entry) => {
    const key = JSON.stringify(keyOf(entry));
    const child = kept.get(key) ?? build(entry);
    kept.delete(key);
    child.dataset.key = key;
    return child;
  });
  kept.forEach((child) => child.remove());
  children.forEach((child, index) => parent.children[index] === child || parent.insertBefore(child, parent.children[index]));
  while (parent.children.length > children.length) parent.lastChild.remove();
  return children;
}

function findingItem({ severity, code, file, line, message, hint }) {
  return make("li", { className: severity }, make("b", {}, `${file}:${line} · ${severity} · ${code}`), message, make("i", {}, hint));
}

function face(piece, side) {
  const [width, height] = piece.size;
  const { bleed } = piece;
  const shown = $("guides").checked ? bleed : 0;
  const button = make("button", { className: "face", disabled: piece.pictures.length < 2, title: piece.pictures[1] ? "Turn it over" : "" });
  const share = (length, whole) => `${(100 * length) / (whole + 2 * shown)}%`;
  button.style.aspectRatio = `${width + 2 * shown} / ${height + 2 * shown}`;
  button.style.setProperty("--left", share(shown - bleed, width));
  button.style.setProperty("--top", share(shown - bleed, height));
  button.style.setProperty("--across", share(width + 2 * bleed, width));
  button.style.setProperty("--down", share(height + 2 * bleed, height));
  const src = `/pictures/${piece.pictures[side]}?game=${query.get("game") ?? 0}`;
  button.append(make("img", { loading: "lazy", src, alt: `${piece.label}, side ${side + 1}` }));
  const viewBox = [-bleed, -bleed, width + 2 * bleed, height + 2 * bleed].join(" ");
  button.append(drawing("svg", { viewBox }, ...(piece.guides[side] ?? []).map((d) => drawing("path", { d }))));
  return button;
}

function figure({ piece, name, side, findings }) {
  const button = face(piece, side);
  button.onclick = () => {
    turns.set(name, (turns.get(name) ?? 0) + 1);
    show();
    document.querySelector(`[data-piece="${CSS.escape(name)}"] button`).focus();
  };
  const caption = [piece.label, piece.qty > 1 && `×\u00a0${piece.qty}`, piece.stale && "(out of date)"].filter(Boolean).join(" ");
  const picture = make("div", { className: "picture" }, button, make("figcaption", {}, caption));
  picture.style.setProperty("--width", piece.size[0] + ($("guides").checked ? 2 * piece.bleed : 0));
  const element = make("figure", { className: piece.stale ? "stale" : "" }, picture, make("ul", { className: "findings" }, ...findings.map(findingItem)));
  element.dataset.piece = name;
  return element;
}

function showSection(element, section, found) {
  const [heading, findings, pieces] = element.children;
  const total = section.pieces.reduce((sum, piece) => sum + piece.qty, 0);
  const size = section.pieces[0].size.map((side) => +side.toFixed(1)).join(" × ");
  heading.replaceChildren(section.title, make("small", {}, `${total > 1 ? `${total} of ` : ""}${size} mm`));
  findings.replaceChildren(...found(section.findings).map(findingItem));
  const entries = section.pieces.map(({ findings, ...piece }) => {
    const name = `${section.id}:${piece.id}`;
    const side = ((turns.get(name) ?? 0) + $("backs").checked) % piece.pictures.length;
    return { piece, name, side, findings: found(findings), guides: $("guides").checked };
  });
  reconcile(pieces, entries, (entry) => entry, figure);
}

function showStatus(text, tone = "") {
  Object.assign($("status"), { textContent: text, className: tone });
}

function offer(select, options, chosen) {
  reconcile(select, options, (option) => option, ([value, text]) => make("option", { value }, text));
  select.value = chosen;
}

function languageName(code) {
  try {
    const tag = code.replaceAll("_", "-");
    return new Intl.DisplayNames([tag], { type: "language" }).of(tag);
  } catch {
    return code;
  }
}

function show() {
  if (!state) return;
  const placed = new Set();
  const found = (indexes) => indexes.map((index) => (placed.add(index), state.findings[index]));
  document.title = `${state.title} · pnp preview`;
  $("title").textContent = state.title;
  document.body.classList.toggle("guides", $("guides").checked);
  offer($("language"), state.languages.map((code) => [code, languageName(code)]), state.language);
  offer($("game"), state.games.map((name, index) => [index, name]), query.get("game") ?? 0);
  $("game").parentElement.hidden = state.games.length < 2;
  reconcile($("nav"), state.sections, ({ id, title }) => [id, title], ({ id, title }) => make("a", { href: `#in-${id}` }, title));
  const frame = ({ id, kind }) =>
    make("section", { id: `in-${id}`, className: kind }, make("h2"), make("ul", { className: "findings" }), make("div", { className: "pieces" }));
  reconcile($("sections"), state.sections, ({ id, kind }) => [id, kind], frame).forEach((element, index) =>
    showSection(element, state.sections[index], found));
  $("findings").replaceChildren(...state.findings.filter((_, index) => !placed.has(index)).map(findingItem));
  const counts = ["error", "warning", "note"]
    .map((severity) => [severity, state.findings.filter((finding) => finding.severity === severity).length])
    .filter(([, count]) => count);
  const tally = counts.map(([severity, count]) => `${count} ${severity}${count > 1 ? "s" : ""}`).join(", ");
  showStatus(state.done ? tally || "No findings" : `${tally} Checking…`.trim(), counts[0]?.[0]);
}

async function follow() {
  asking?.abort();
  const { signal } = (asking = new AbortController());
  for (let after = 0; !signal.aborted; ) {
    try {
      const next = await (await fetch(`/state?${query}&after=${after}`, { signal })).json();
      if (next) [state, after] = [next, next.version];
      show();
    } catch {
      if (signal.aborted) return;
      showStatus("pnp preview has stopped", "error");
      after = 0;
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

function choose(name, value) {
  if (name === "game") query.delete("lang");
  query.set(name, value);
  history.replaceState(null, "", `?${query}`);
  follow();
}

// The server draws the section in view first.
let inView = "";
setInterval(() => {
  const section = [...$("sections").children].find((element) => element.getBoundingClientRect().bottom > innerHeight / 2);
  const id = section?.id.slice("in-".length) ?? "";
  if (id !== inView) fetch(`/view?game=${query.get("game") ?? 0}&section=${encodeURIComponent((inView = id))}`).catch(() => {});
}, 400);

$("status").onclick = (event) => {
  event.preventDefault();
  (document.querySelector(".findings .error") ?? document.querySelector(".findings li"))?.scrollIntoView({ block: "center" });
};
$("game").onchange = () => choose("game", $("game").value);
$("language").onchange = () => choose("lang", $("language").value);
$("guides").onchange = show;
$("backs").onchange = () => (turns.clear(), show());
$("zoom").oninput = () => document.documentElement.style.setProperty("--mm", `${$("zoom").value}px`);
$("vision").onchange = () =>
  document.querySelector("main").style.setProperty("--vision", $("vision").value ? `url(#${$("vision").value})` : "none");
follow();
