// Saves a form as it is typed. One request at a time, so that each carries the versions that the last one gave.
const PAUSE_MS = 400;
const RETRY_MS = 5000;
const savers = new WeakMap();

export function saverOf(form) {
  if (!savers.has(form)) savers.set(form, new Saver(form));
  return savers.get(form);
}

class Saver {
  // A form that came back from the server with a refusal holds unsaved text.
  constructor(form) {
    this.form = form;
    this.box = form.querySelector(".unsaved");
    this.isSaved = this.box.hidden;
    this.edits = 0;
    this.queue = Promise.resolve();
  }

  typed() {
    this.edits++;
    this.isSaved = false;
    this.say("Saving…");
    this.later(PAUSE_MS);
  }

  // Resolves to whether all that was typed is stored.
  flush(extra = {}) {
    clearTimeout(this.timer);
    return (this.queue = this.queue.then(() => this.isSaved || this.send(extra)));
  }

  later(delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), delay);
  }

  async send(extra) {
    const edits = this.edits;
    const { status, note, ...versions } = await post(this.form, extra);
    for (const [name, value] of Object.entries(versions)) {
      if (value !== null) this.form.elements[name].value = value;
    }
    this.box.hidden = status === 200;
    this.box.querySelector("p").textContent = note;
    this.box.querySelector(".choice").hidden = status !== 409;
    if (status !== 200) {
      this.say("Not saved");
      this.box.scrollIntoView({ block: "nearest" });
      if (!status || status >= 500) this.later(RETRY_MS);
      return false;
    }
    if (edits !== this.edits) return this.send({});
    this.isSaved = true;
    this.say("Saved");
    this.form.dispatchEvent(new Event("saved", { bubbles: true }));
    return true;
  }

  say(text) {
    this.form.querySelector(".saved").textContent = text;
  }
}

async function post(form, extra) {
  const body = new URLSearchParams({ ...Object.fromEntries(new FormData(form)), ...extra });
  try {
    // With keepalive, a save outlives its tab. It takes only a small body.
    const keepalive = String(body).length < 30_000;
    const reply = await fetch(form.action, { method: "POST", body, keepalive, headers: { "X-Live": "1" } });
    if (reply.headers.get("Content-Type").includes("json")) return { status: reply.status, ...(await reply.json()) };
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    return { status: reply.status, note: `${page.querySelector("h1").textContent}. Your text is still here, unsaved.` };
  } catch {
    return { note: "The server is out of reach. Keep this page open, and your text will be saved when it is back." };
  }
}
