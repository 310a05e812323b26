import { points, shape, tinted } from "../dom.js";

// Early in a game the lines grow across the chart, instead of being stretched over it.
const fewestSteps = 10;
const leastRange = 10;

// chartView draws each team's score after every line of the scoresheet.
export function chartView(root) {
  const svg = root.querySelector("svg");
  return ({ teams }) => {
    const { width, height } = svg.getBoundingClientRect();
    const drawn = teams.filter((team) => team.course.length > 0);
    if (height === 0 || drawn.length === 0) return svg.replaceChildren();
    const plot = plotFor(drawn, width, height, parseFloat(getComputedStyle(svg).fontSize));
    const labels = labelHeights(drawn.map((team) => plot.y(team.course.at(-1))), plot);
    svg.replaceChildren(
      ...plot.ticks.map((value) => gridLine(value, plot)),
      ...drawn.map((team, i) => series(team, labels[i], plot)));
  };
}

// plotFor maps steps and scores to pixels.
function plotFor(teams, width, height, em) {
  const scores = teams.flatMap((team) => team.course);
  const low = Math.min(...scores);
  const high = Math.max(...scores, low + leastRange);
  const digits = Math.max(4, points(low).length, points(high).length);
  const [left, right, top, bottom] = [(0.8 + 0.66 * digits) * em, width - 2.6 * em, 0.8 * em, height - 0.8 * em];
  const steps = Math.max(fewestSteps, teams[0].course.length - 1);
  return {
    em, left, right, top, bottom,
    x: (step) => left + ((right - left) * step) / steps,
    y: (score) => bottom - ((bottom - top) * (score - low)) / (high - low),
    ticks: roundValues(low, high, Math.min(7, Math.max(2, (bottom - top) / (1.5 * em)))),
  };
}

// roundValues returns about that many multiples of 1, 2 or 5 times a power of ten.
function roundValues(low, high, most) {
  const rough = (high - low) / most;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((n) => n * power).find((n) => n >= rough);
  const values = [];
  for (let value = Math.ceil(low / step) * step; value <= high; value += step) values.push(value);
  return values;
}

// labelHeights moves the lines' letters apart where scores are close.
function labelHeights(wanted, { em, top, bottom }) {
  const gap = Math.min(1.55 * em, (bottom - top) / Math.max(1, wanted.length - 1));
  const order = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  const heights = [];
  let above = top - gap;
  for (const [place, i] of order.entries()) {
    const lowest = bottom - gap * (order.length - 1 - place);
    heights[i] = above = Math.min(lowest, Math.max(wanted[i], above + gap));
  }
  return heights;
}

function gridLine(value, { y, left, right, em }) {
  return shape("g", { class: value === 0 ? "grid zero" : "grid" },
    shape("line", { x1: left, x2: right, y1: y(value), y2: y(value) }),
    shape("text", { x: left - 0.5 * em, y: y(value) }, points(value)));
}

function series(team, labelY, { x, y, em }) {
  const corners = team.course.map((score, step) => [x(step), y(score)]);
  const [endX, endY] = corners.at(-1);
  const labelX = endX + 1.7 * em;
  return tinted(shape("g", { class: "series" },
    shape("polyline", { points: corners.join(" ") }),
    shape("line", { x1: endX, y1: endY, x2: labelX, y2: labelY }),
    shape("circle", { cx: endX, cy: endY, r: 0.25 * em }),
    shape("circle", { cx: labelX, cy: labelY, r: 0.72 * em }),
    shape("text", { x: labelX, y: labelY }, team.letter)), team);
}
