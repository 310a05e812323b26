// Joins the feed to the views. A view is a function that draws a whole match,
// whatever it drew before, so undo and reconnection need no code of their own.

import { follow } from "./feed.js";
import { describe } from "./match.js";
import { bannerView } from "./views/banner.js";
import { chartView } from "./views/chart.js";
import { gameClock } from "./views/clock.js";
import { headingView } from "./views/heading.js";
import { teamsView } from "./views/teams.js";

const find = (selector) => document.querySelector(selector);
const root = document.documentElement;
root.classList.add(new URLSearchParams(location.search).has("overlay") ? "overlay" : "hall");

// In the order drawn: the chart takes the room that the others leave.
const views = [headingView(find("header")), teamsView(find("#teams")), bannerView(find("#banner")), chartView(find("#chart"))];
const clock = gameClock(find("#clock"));
let snapshot = null;

function draw() {
  find("#waiting").hidden = snapshot !== null;
  find("main").hidden = snapshot === null;
  if (snapshot === null) return;
  const match = describe(snapshot);
  root.classList.toggle("duel", match.teams.length <= 2);
  root.classList.toggle("field", match.teams.length > 2);
  root.style.setProperty("--teams", match.teams.length);
  for (const view of views) view(match);
}

function showLost(lost) {
  root.classList.toggle("lost", lost);
  find("#lost").hidden = !lost;
}

follow({
  onState(state) {
    showLost(false);
    clock.set(state.match?.phase === "over" ? null : state.clock);
    if (JSON.stringify(state.match) === JSON.stringify(snapshot)) return;
    snapshot = state.match;
    draw();
  },
  onLost() {
    showLost(true);
    clock.freeze();
  },
});
addEventListener("resize", draw);
