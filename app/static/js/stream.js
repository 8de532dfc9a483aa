// Keeps the page current: by a stream where there is one to be had, and else by asking.
import { main, show } from "./page.js";

const SILENCE_MS = 25000; // the server sends a heartbeat every 10 s
const POLL_MS = 700;
const RETRY_MS = [500, 1000, 2000, 4000, 8000];
const query = main.dataset.layout === "screen" ? "?screen" : "";
const offline = document.getElementById("offline");
let source, retryTimer, watchdog, pollTimer;
let failures = 0;
let polling = false;
let asking = false;

function open() {
  close();
  if (document.hidden) return; // a browser has few connections, and other tabs need them
  source = new EventSource(`${main.dataset.room}/events${query}`);
  source.onmessage = (event) => {
    alive();
    show(JSON.parse(event.data));
  };
  source.addEventListener("heartbeat", alive);
  source.addEventListener("closed", () => location.reload());
  source.addEventListener("poll", startPolling); // this browser has streams enough in other tabs
  source.onerror = lost;
  // A stream that never says anything must not leave the page standing still.
  watchdog = setTimeout(lost, 4000);
}

function close() {
  source?.close();
  [retryTimer, watchdog].forEach(clearTimeout);
}

function alive() {
  failures = 0;
  polling = false;
  offline.hidden = true;
  clearTimeout(watchdog);
  watchdog = setTimeout(lost, SILENCE_MS);
}

// EventSource gives up for good after a 503, so retries are ours.
function lost() {
  startPolling();
  retryTimer = setTimeout(open, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
}

function startPolling() {
  close();
  polling = true;
  poll();
}

async function poll() {
  if (!polling || asking || document.hidden) return;
  clearTimeout(pollTimer);
  asking = true;
  try {
    const reply = await fetch(`${main.dataset.room}/frame${query}`, { signal: AbortSignal.timeout(4000) });
    if (reply.status === 404) return location.reload();
    show(await reply.json());
    offline.hidden = true;
  } catch {
    offline.hidden = !polling;
  }
  asking = false;
  pollTimer = setTimeout(poll, POLL_MS);
}

// A woken phone's stream can be dead while it looks open.
document.addEventListener("visibilitychange", open);
addEventListener("online", open);
addEventListener("offline", lost);
addEventListener("pagehide", close);
addEventListener("pageshow", (event) => event.persisted && open());
main.addEventListener("sent", poll);
open();
