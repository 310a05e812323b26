import { fit } from "../dom.js";

// headingView names the game and the moment.
export function headingView(root) {
  const format = root.querySelector("#format");
  const stage = root.querySelector("#stage");
  return (match) => {
    format.textContent = [match.round > 0 && `Round ${match.round}`, match.format].filter(Boolean).join(" · ");
    // The banner announces a break, and has more room for it.
    stage.textContent = match.phase === "break" ? "Break" : match.stage;
    fit(stage);
  };
}
