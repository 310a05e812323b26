// Plays a question's or an answer's items in the package's order.

import { element, fit } from "./dom.js";
import { build, discard, isClip, isPicture } from "./item.js";

// Playlist is the one part of the page that remembers: it is given the same
// items again at every buzz, and must not start them again.
export class Playlist {
  #root;
  #cycle;
  #items = [];
  // The pieces on the page. A new list tells the steps of an old one to stop.
  #shown = [];
  // finished resolves when every item so far has had its time.
  finished = Promise.resolve();

  constructor(root) {
    this.#root = root;
  }

  // set reports whether it has started afresh. A script may add to the items of
  // a question, and those follow on. Clips wait for quiet, a promise.
  set(exhibit, quiet) {
    const { cycle, items = [] } = exhibit ?? {};
    const afresh = cycle !== this.#cycle || JSON.stringify(items.slice(0, this.#items.length)) !== JSON.stringify(this.#items);
    if (afresh) this.#clear();
    const shown = this.#shown;
    for (const group of groups(items.slice(this.#items.length))) {
      this.finished = this.finished.then(() => shown === this.#shown && this.#play(group, quiet));
    }
    [this.#cycle, this.#items] = [cycle, items];
    return afresh;
  }

  #clear() {
    discard(element("div", "", ...this.#root.children));
    [this.#items, this.#shown, this.finished] = [[], [], Promise.resolve()];
  }

  // Text stays to be read again, unless the package has timed it. A picture gives way to the next.
  async #play(group, quiet) {
    for (const { item, node } of this.#shown) {
      if (item.seconds || item.kind === "audio" || (item.kind && group.some(isPicture))) discard(node);
    }
    for (const row of this.#root.querySelectorAll(".pictures:empty")) row.remove();
    const pieces = group.map((item) => ({ item, ...build(item) }));
    this.#shown.push(...pieces);
    for (const piece of pieces) this.#place(piece);
    fit(this.#root);
    if (group.some(isClip)) await quiet;
    await Promise.all(pieces.map((piece) => piece.play()));
  }

  // Pictures that come together stand side by side.
  #place({ item, node }) {
    if (!isPicture(item)) return this.#root.append(node);
    if (!this.#root.lastElementChild?.matches(".pictures")) this.#root.append(element("div", "pictures"));
    const row = this.#root.lastElementChild;
    row.append(node);
    const count = row.children.length;
    row.style.setProperty("--across", count <= 4 ? count : Math.ceil(Math.sqrt(2 * count)));
  }
}

// groups gathers the items that play together.
function groups(items) {
  const all = [];
  for (const [i, item] of items.entries()) {
    if (items[i - 1]?.with_next) all.at(-1).push(item);
    else all.push([item]);
  }
  return all;
}
