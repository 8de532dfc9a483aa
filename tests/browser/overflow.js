// What is cut off or must be scrolled to. A phone may scroll down; the big screen may not scroll at all.
(mayScrollDown) => {
  const found = [];
  const name = (element) => `${element.localName}#${element.id}.${element.className} "${element.textContent.trim().slice(0, 30)}"`;
  const root = document.documentElement;
  if (root.scrollWidth > innerWidth) found.push("the page scrolls sideways");
  if (!mayScrollDown && root.scrollHeight > innerHeight) found.push("the page scrolls down");
  for (const element of document.querySelectorAll("main, main *")) {
    if (!element.checkVisibility() || element.closest(".unseen, .scroll, svg, input, select, textarea")) continue;
    const style = getComputedStyle(element);
    const confines = style.overflowX !== "visible" || element.matches("main, #stage, #status, .podium");
    if (!confines || style.textOverflow === "ellipsis") continue;
    const [wide, tall] = [element.scrollWidth - element.clientWidth, element.scrollHeight - element.clientHeight];
    if (wide > 1) found.push(`${name(element)} is ${wide} px too wide`);
    if (tall > 1 && !(mayScrollDown && style.overflowY === "auto")) found.push(`${name(element)} is ${tall} px too tall`);
  }
  for (const score of document.querySelectorAll(".podium > b")) {
    if (score.scrollWidth > score.clientWidth + 1) found.push(`${name(score)} spills over its podium`);
  }
  return found;
}
