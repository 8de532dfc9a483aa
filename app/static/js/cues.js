// The host's buttons on the console and the big screen: their keys, and how they keep out of the show's way.
import { main } from "./page.js";

const STILL_MS = 3000;
const BOUNCE_MS = 250;
let stillness;
let lastKey = {};
let clicked; // Space presses a button that was reached by Tab, but not one that the mouse has left focus on

addEventListener("pointerdown", (event) => (clicked = event.target.closest("button, summary")));

addEventListener("keydown", (event) => {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
  if (event.key === " " && event.target.matches("button, summary") && event.target !== clicked) return;
  const buttons = [...main.querySelectorAll("button[data-key]:not(.buzzer)")];
  const button = buttons.find((each) => each.dataset.key.split("").includes(event.key.toLowerCase()));
  if (!button || (event.key === " " && main.dataset.layout === "keyboard")) return;
  event.preventDefault();
  clicked?.blur();
  // A key that bounces would do the next thing too.
  if (lastKey.key !== event.key || event.timeStamp - lastKey.timeStamp > BOUNCE_MS) button.click();
  lastKey = event;
});

function stir() {
  main.classList.remove("still");
  clearTimeout(stillness);
  stillness = setTimeout(() => main.classList.toggle("still", !["lobby", "over"].includes(main.dataset.phase)), STILL_MS);
}
// With no mouse, there would be nothing to bring the buttons back.
if (main.dataset.layout === "screen" && matchMedia("(hover: hover)").matches) {
  for (const event of ["pointermove", "pointerdown"]) addEventListener(event, stir);
  main.addEventListener("shown", () => main.dataset.phase === "over" && stir());
  stir();
}

main.addEventListener("shown", () => {
  for (const card of main.querySelectorAll("[data-pass]")) card.hidden = !main.dataset.passes.includes(card.dataset.pass);
});
