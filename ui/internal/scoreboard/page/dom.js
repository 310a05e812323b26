// Helpers for building the page. Strings only ever become text nodes, so a
// name is never read as markup.

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

export function shape(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export function tinted(node, team) {
  node.style.setProperty("--team", team.colour);
  return node;
}

// points uses a true minus sign, since a hyphen is lost at a distance.
export function points(n) {
  return String(n).replace("-", "−");
}

const smallest = 0.5;

// fit shrinks text until its box holds it. The style sheet multiplies the font
// size by --fit, and cuts off whatever is too long even then.
export function fit(node) {
  const overflows = () => node.scrollWidth > node.clientWidth + 1 || node.scrollHeight > node.clientHeight + 2;
  const least = Number(getComputedStyle(node).getPropertyValue("--least")) || smallest;
  let scale = 1;
  node.style.setProperty("--fit", scale);
  while (scale > least && overflows()) {
    scale = Math.max(least, scale * 0.93);
    node.style.setProperty("--fit", scale);
  }
}
