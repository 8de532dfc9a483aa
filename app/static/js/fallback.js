// Every page's first script, in ES5 so that any browser can run it. Where the others cannot run, it makes the page
// what it would be with JavaScript off.
(function () {
  var PATIENCE_MS = 8000;
  var root = document.documentElement;
  var isRoom = document.querySelector("main[data-room]");

  // Both came with Safari 14, and just before Chrome 90 and Firefox 90.
  function isRecent() {
    try {
      return Promise.any && root.matches(":is(html)");
    } catch (error) {
      return false;
    }
  }

  function goPlain() {
    if (/\b(live|plain)\b/.test(root.className)) return;
    root.className += " plain";
    // With JavaScript on, a <noscript> holds its markup as text. A room's has the page refresh itself.
    [].forEach.call(document.querySelectorAll("noscript"), function (each) {
      each.insertAdjacentHTML("beforebegin", each.textContent);
    });
    if (!isRoom) return;
    // A script that stopped halfway has left listeners, which would take the forms' events.
    ["pointerdown", "click", "submit", "keydown"].forEach(function (name) {
      addEventListener(name, function (event) { event.stopPropagation(); }, true);
    });
  }

  // On a phone, 100vh runs on under the toolbar, and the buzzer with it.
  function measure() {
    root.style.setProperty("--vh", innerHeight / 100 + "px");
  }

  if (window.CSS && !CSS.supports("height", "1dvh")) {
    addEventListener("resize", measure);
    measure();
  }
  if (!isRecent()) goPlain();
  if (!isRoom) return;
  addEventListener("load", goPlain);
  var isLeaving;
  addEventListener("submit", function () { isLeaving = true; }, true);
  setTimeout(function () {
    if (/\b(live|plain)\b/.test(root.className)) return;
    // A page that is still loading does not refresh. But stopping would also cancel a tap that is on its way.
    if (!isLeaving) stop();
    goPlain();
  }, PATIENCE_MS);
})();
