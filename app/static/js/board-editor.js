// The board editor's typing, keys and pasting. Without it, the same forms work a page at a time.
import { saverOf } from "./autosave.js";
import { dialog, leaveClue, openClue, redraw } from "./clue-dialog.js";

const SAVING_FORMS = "#editor, #clue";
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const allSavers = () => [...document.querySelectorAll(SAVING_FORMS)].map(saverOf);
const isAllSaved = () => allSavers().every((saver) => saver.isSaved);
const saveAll = async () => (await Promise.all(allSavers().map((saver) => saver.flush()))).every(Boolean);
let isDiscarding = false;

document.documentElement.classList.add("scripted");

addEventListener("input", ({ target }) => {
  if (!target.form?.matches(SAVING_FORMS)) return;
  saverOf(target.form).typed();
  const counter = document.getElementById(`${target.id}-count`);
  if (!counter) return;
  const [length, most] = [[...target.value.trim()].length, Number(counter.dataset.most)];
  counter.textContent = length > 0.8 * most ? `${length} of ${most} characters` : "";
  counter.classList.toggle("problem", length > most);
});

addEventListener("saved", () => {
  document.querySelectorAll("main > .note").forEach((note) => note.classList.add("past"));
  if (dialog) redraw();
});

addEventListener("submit", async (event) => {
  const { target: form, submitter: button } = event;
  const staysHere = button?.dataset.opens || button?.matches(".save, [name=overwrite], dialog [value=next], dialog [value=board]");
  if (!staysHere && isAllSaved()) return;
  event.preventDefault();
  if (button?.name === "overwrite") saverOf(form).flush({ overwrite: 1 });
  else if (staysHere && form.id === "clue") leaveClue(button.value === "next" && form.dataset.next);
  else if (!(await saveAll())) return;
  else if (button?.dataset.opens) openClue(button.dataset.opens);
  // Not at once: a form ignores a submit that is asked for during its own.
  else if (!staysHere) setTimeout(() => form.requestSubmit(button?.form === form ? button : null));
});

addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  isDiscarding = "discards" in link.dataset;
  const opensClue = "opens" in link.dataset;
  if (isDiscarding || (!opensClue && isAllSaved())) return;
  event.preventDefault();
  if (await saveAll()) opensClue ? openClue(link.href) : location.assign(link.href);
});

addEventListener("beforeunload", (event) => {
  if (isDiscarding || isAllSaved()) return;
  saveAll();
  event.preventDefault();
});
document.addEventListener("visibilitychange", () => document.hidden && !isDiscarding && saveAll());

addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
  let next;
  if (key === "Enter" && target.dataset.then) next = document.getElementById(target.dataset.then);
  else if (key === "Enter" && target.matches(".column > textarea")) next = target.parentElement.querySelector(".tile");
  else if (key in ARROWS && target.matches(".column .tile")) {
    const [round, column, row] = target.value.split("-").map(Number);
    const [across, down] = ARROWS[key];
    const id = row + down ? `tile-${round}-${column + across}-${row + down}` : `name-${column}`;
    next = document.getElementById(id) ?? target;
  }
  if (!next) return;
  event.preventDefault();
  next.focus();
});

// A block of cells goes onto the board, from the tile that it is pasted on.
addEventListener("paste", (event) => {
  const cells = event.clipboardData.getData("text/plain");
  const focused = document.activeElement;
  const sheet = document.getElementById("paste");
  const isField = focused.matches("input, textarea");
  if (!sheet || (isField && !focused.matches("#text, .column > textarea"))) return;
  // A word processor's "1.<tab>Text" is one clue, not two cells.
  if (!(isField ? /[^\t\n]{4}\t\S/.test(cells) || /\t.*\r?\n.*\t/.test(cells) : /\S\s*[\t\n]\s*\S/.test(cells))) return;
  const tile = focused.closest("#clue")?.dataset.tile ?? (focused.closest(".tile") ?? focused.closest(".column")?.querySelector(".tile"))?.value;
  if (tile === "final") return;
  event.preventDefault();
  sheet.elements.text.value = cells;
  sheet.elements.file.value = "";
  sheet.elements.tile.value = tile ?? "";
  sheet.requestSubmit();
});
