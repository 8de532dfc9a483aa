// The letter keys answer.
addEventListener("keydown", (event) => {
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
  if (!/^[a-f]$/i.test(event.key)) return;
  document.querySelector(`button[name=choice][value="${event.key.toUpperCase()}"]:enabled`)?.click();
});
