// The connection to the console.

const retryMillis = 1000;
// The console repeats itself every 4 s. A sleeping laptop or lost Wi-Fi closes
// no socket, so silence is the only sign of those.
const silenceMillis = 10000;

// follow calls onState with each whole state, and onLost when they stop coming.
// It reconnects by itself, since EventSource gives up for good when refused.
export function follow({ onState, onLost }) {
  const source = new EventSource("events");
  let watchdog = setTimeout(lose, silenceMillis);

  function lose() {
    clearTimeout(watchdog);
    source.close();
    onLost();
    setTimeout(follow, retryMillis, { onState, onLost });
  }

  source.onerror = lose;
  source.onmessage = (event) => {
    clearTimeout(watchdog);
    watchdog = setTimeout(lose, silenceMillis);
    onState(JSON.parse(event.data));
  };
}
