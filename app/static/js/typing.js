// Typed answers and wagers: they survive a pause, a buzz key that is still being hit stays out of them, and an
// answer that is typed by the deadline counts.
import { serverTime } from "./clock.js";
import { main, send } from "./page.js";

const STILL_BUZZING_MS = 700;
const LAST_CALL_MS = 400;
const STILL_TYPING_MS = 900;
let box, shownAt, lastCall, draft;
let typedAt = -Infinity;

// When time takes the box away, the rest of the word must not press the page's keys.
addEventListener(
  "keydown",
  (event) => {
    if (event.target.matches("input")) typedAt = event.timeStamp;
    else if (event.key.length === 1 && event.timeStamp - typedAt < STILL_TYPING_MS) {
      typedAt = event.timeStamp;
      event.stopImmediatePropagation();
      event.preventDefault();
    }
  },
  { capture: true },
);

main.addEventListener("submit", () => (typedAt = -Infinity));
main.addEventListener("input", ({ target }) => target.matches("[name=text], [name=wager]") && (draft = target));

main.addEventListener("shown", () => {
  if (main.dataset.phase === "board" || main.dataset.phase === "lobby") draft = undefined;
  const again = draft && !draft.isConnected && document.getElementById(draft.id);
  if (again) [again.value, draft] = [draft.value, again];
  const current = main.querySelector("form[action$=answer] [name=text]");
  if (current !== box) [box, shownAt] = [current, performance.now()];
  clearTimeout(lastCall);
  const until = main.querySelector("#clock i")?.dataset.to;
  // Not in a shared keyboard's Final, where the rest of the word would land in the next player's box.
  if (box?.type !== "text" || !until) return;
  lastCall = setTimeout(() => box.value.trim() && send(box.form), until - serverTime() - LAST_CALL_MS);
});

main.addEventListener("beforeinput", (event) => {
  const isBuzzKey = [...main.querySelectorAll(".buzzer")].some((each) => each.dataset.key === event.data);
  if (event.target === box && isBuzzKey && performance.now() - shownAt < STILL_BUZZING_MS) event.preventDefault();
});
