import { element, fit, points } from "../dom.js";
import { build, discard, isClip, isPicture } from "../item.js";
import { Playlist } from "../playlist.js";
import { askEarly } from "../sound.js";

// exhibitsView draws the question in play, and the answer of the one that has
// just ended. It calls redraw when that answer gives the board its room back.
export function exhibitsView(root, redraw) {
  const answer = answerPane(root.querySelector("#answer"), redraw);
  const question = questionPane(root.querySelector("#question"));
  let asked = false;
  return ({ display }) => {
    if (display && !asked) askEarly();
    asked ||= Boolean(display);
    root.classList.toggle("asking", Boolean(display?.question));
    question(display?.question, answer(display?.answer));
    root.querySelectorAll(".caption, #options li").forEach(fit);
    root.querySelectorAll(".content").forEach(fit);
  };
}

// answerPane's view returns a promise of the answer's clips being over, so that the next question's do not talk over them.
function answerPane(root, redraw) {
  const playlist = new Playlist(root.querySelector(".content"));
  let quiet, release;
  return (answer) => {
    root.hidden = !answer;
    root.querySelector(".caption").replaceChildren(element("b", "", "Answer"), " ", element("bdi", "", answer?.theme ?? ""));
    if (!playlist.set(answer)) return quiet;
    release?.();
    const { finished } = playlist;
    const items = answer?.items ?? [];
    quiet = items.some(isClip) ? new Promise((resolve) => finished.then((release = resolve))) : null;
    // A picture has the whole stage while it plays, and then makes way for the pick.
    const pictured = items.some(isPicture);
    root.classList.toggle("pictured", pictured);
    root.classList.toggle("featured", pictured);
    if (pictured) finished.then(() => finished === playlist.finished && (root.classList.remove("featured"), redraw()));
    return quiet;
  };
}

function questionPane(root) {
  const playlist = new Playlist(root.querySelector(".content"));
  const options = optionsList(root.querySelector("#options"));
  return (question, quiet) => {
    root.hidden = !question;
    // Until there is something to show, its terms are the show.
    root.classList.toggle("announcing", !question?.items.length && !question?.options.length);
    root.querySelector(".caption").replaceChildren(...(question ? terms(question) : []));
    playlist.set(question, quiet);
    options(question?.options ?? []);
  };
}

function terms({ theme, price, kind }) {
  return [kind && element("em", "", kind), element("bdi", "", theme), price && element("b", "", points(price))].filter(Boolean);
}

function optionsList(root) {
  let drawn;
  return (options) => {
    if (JSON.stringify(options) === drawn) return;
    drawn = JSON.stringify(options);
    [...root.children].forEach(discard);
    root.append(...options.map(option));
    root.classList.toggle("pictured", options.some(isPicture));
    root.style.setProperty("--across", options.some(isPicture) ? Math.min(4, options.length) : options.length > 6 ? 3 : 2);
  };
}

// Options are all up at once, so a clip among them plays only when it is clicked.
function option(item) {
  const { node, replay } = build(item);
  if (replay) node.onclick = replay;
  return element("li", "", element("b", "", item.label), node);
}
