// Describe the page with `h`, and `patch` brings the document into line. Elements that stay are reused, so a
// new view never takes away the focus, the caret or the button under a thumb. Strings only ever become text.

const SVG_TAGS = new Set(["svg", "path", "circle", "rect"]);
const drawn = new WeakMap();

/** `h("button.big", {onclick}, "Right")`. The prop `key` tells siblings apart, and `vars` sets CSS variables. */
export function h(name, ...rest) {
  const [tag, ...classes] = name.split(".");
  const hasProps = rest[0]?.constructor === Object && !rest[0].tag;
  const { key = "", is = {}, ...props } = hasProps ? rest.shift() : {};
  props.class = [...classes, ...Object.keys(is).filter((state) => is[state])].join(" ") || null;
  return { tag, key: `${name} ${key}`, props, children: rest };
}

export function patch(parent, children) {
  const wanted = [children].flat(Infinity).filter((child) => child || child === 0);
  const spare = [...parent.childNodes];
  const nodes = wanted.map((child) => {
    const at = spare.findIndex((node) => drawn.get(node)?.key === child.key);
    return at < 0 ? create(child) : spare.splice(at, 1)[0];
  });
  spare.forEach((node) => node.remove());
  nodes.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
    if (wanted[at].tag) update(node, wanted[at]);
    else if (node.textContent !== String(wanted[at])) node.textContent = wanted[at];
  });
}

function create({ tag }) {
  if (!tag) return document.createTextNode("");
  return SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
}

function update(element, description) {
  const before = drawn.get(element)?.props ?? {};
  drawn.set(element, description);
  // First, because a select's value has to be among its options.
  patch(element, description.children);
  for (const name of Object.keys({ ...before, ...description.props })) {
    const value = description.props[name];
    // A handler that happened to return false would cancel its event.
    if (name.startsWith("on")) element[name] = value ? (event) => void value(event) : null;
    else if (name === "vars") setVariables(element, before.vars, value);
    else if (name === "defaultValue") element.defaultValue = value;
    else if (name === "value") {
      if (element.value !== String(value) || !(name in before)) element.value = value;
    } else if (value !== before[name]) setAttribute(element, name, value);
  }
}

function setVariables(element, before, now) {
  for (const name of Object.keys({ ...before, ...now }))
    element.style.setProperty(`--${name}`, now?.[name] ?? "");
}

function setAttribute(element, name, value) {
  const isAbsent = value === undefined || value === null || (value === false && !name.startsWith("aria-"));
  if (isAbsent) element.removeAttribute(name);
  else element.setAttribute(name, value);
}
