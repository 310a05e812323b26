const urgentSeconds = 30;

// gameClock counts down from the console's latest reading.
export function gameClock(root) {
  const [word, digits] = root.children;
  let timer;

  function show(millis, running) {
    // Rounding up, as the console does, shows 0:00 only once time is out.
    const seconds = Math.ceil(millis / 1000);
    digits.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    word.textContent = seconds === 0 ? "Time" : running ? "" : "Stopped";
    root.classList.toggle("stopped", !running && seconds > 0);
    root.classList.toggle("urgent", seconds <= urgentSeconds);
  }

  function countDown(end) {
    const left = Math.max(0, end - performance.now());
    show(left, true);
    if (left > 0) timer = setTimeout(countDown, Math.ceil(left % 1000) || 1000, end);
  }

  return {
    // set takes a reading, or null for no clock.
    set(reading) {
      clearTimeout(timer);
      root.hidden = !reading;
      if (reading?.running) countDown(performance.now() + reading.ms);
      else if (reading) show(reading.ms, false);
    },
    // freeze is for when the console is lost, and may have stopped the clock unheard.
    freeze() {
      clearTimeout(timer);
    },
  };
}
