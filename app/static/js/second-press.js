// The second half of a double press does nothing, whether it lands on this page or the next.
const DOUBLE_PRESS_MS = 600;
let submittedAt = -Infinity;

// The stylesheet times the pause after a page appears, and keeps taps out of it even without this script.
const justAppeared = (element) =>
  document.getAnimations().some((each) => each.animationName === "unready" && each.effect.target.contains(element));
const justSubmitted = () => performance.now() - submittedAt < DOUBLE_PRESS_MS;

addEventListener("submit", () => (submittedAt = performance.now()));
// A letter key, Enter and Space all act by clicking.
addEventListener("click", (event) => {
  if (justAppeared(event.target) || justSubmitted()) event.preventDefault();
});
