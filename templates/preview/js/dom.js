// Describes the page as plain values, and changes only what differs. So focus and scrolling stay where they
// are, and a game's text is only ever set as text.
const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {string} selector a tag, with any classes, as in `p.hint`
 * @param {Props} [props] attributes and listeners; `key`, `style`, and `ref`, which is given the new element
 * @param {Child[]} children
 * @returns {View}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, props.class].filter(Boolean).join(" ");
  return { tag, props: names ? { ...props, class: names } : props, children: views(children) };
}

/** @param {Child} child @returns {View[]} */
function views(child) {
  if (Array.isArray(child)) return child.flatMap(views);
  if (child === false || child === null || child === undefined || child === "") return [];
  return [typeof child === "object" ? child : { tag: "", props: { text: String(child) }, children: [] }];
}

/**
 * A view that is the very same object as before is not looked into.
 * @param {Element} parent @param {View[]} before @param {View[]} after
 */
export function patch(parent, before, after) {
  if (before.length === after.length && after.every((view, at) => view === before[at])) return;
  /** @type {Map<string, View[]>} */
  const spare = new Map();
  const name = (/** @type {View} */ view) => `${view.tag} ${view.props.key ?? view.props.class}`;
  for (const view of before) spare.set(name(view), [...(spare.get(name(view)) ?? []), view]);
  const earlier = after.map((view) => spare.get(name(view))?.shift());
  for (const view of [...spare.values()].flat()) view.node?.parentNode?.removeChild(view.node);
  let next = parent.firstChild;
  after.forEach((view, at) => {
    const node = view === earlier[at] && view.node ? view.node : drawn(parent, earlier[at], view);
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  });
}

/** @param {Element} parent @param {View | undefined} old @param {View} view */
function drawn(parent, old, view) {
  if (!view.tag) {
    view.node = old?.node ?? document.createTextNode("");
    if (view.node.nodeValue !== view.props.text) view.node.nodeValue = view.props.text;
    return view.node;
  }
  const isDrawing = view.tag === "svg" || parent.namespaceURI === SVG;
  const element = /** @type {HTMLElement} */ (
    old?.node ?? (isDrawing ? document.createElementNS(SVG, view.tag) : document.createElement(view.tag))
  );
  const was = old?.props ?? {};
  view.node = element;
  patch(element, old?.children ?? [], view.children);
  for (const key of Object.keys({ ...was, ...view.props })) set(element, key, view.props[key], was[key]);
  if (!old && view.props.ref) queueMicrotask(() => view.props.ref(element));
  return element;
}

/** @param {HTMLElement & Props} element @param {string} key @param {Props[string]} value @param {unknown} was */
function set(element, key, value, was) {
  if (key === "value" || key === "checked") {
    const isIdle = document.activeElement !== element;
    const follows = value !== was || (isIdle && (key === "checked" || element.tagName === "SELECT"));
    if (follows && !element.dataset.typing && element[key] !== value) element[key] = value ?? "";
  } else if (value === was || key === "key" || key === "ref") {
    return;
  } else if (key.startsWith("on")) {
    element[key] = value ?? null;
  } else if (key === "style") {
    for (const [name, one] of Object.entries(value ?? {})) element.style.setProperty(name, one);
  } else if (value === undefined || value === null || (value === false && !key.startsWith("aria-"))) {
    element.removeAttribute(key);
  } else {
    element.setAttribute(key, value === true && !key.startsWith("aria-") ? "" : value);
  }
}
