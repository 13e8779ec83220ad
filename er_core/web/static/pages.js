// The server renders everything. This script only acts on attributes:
//   data-live      an element, with an id, that a refresh replaces if it has changed
//   data-every     seconds between refreshes
//   data-load      an address whose HTML takes the element's place
//   data-more      the same, for the button's parent, on a click
//   data-open      an address whose HTML opens in the dialog on a click
//   data-post      a form or button that posts JSON and refreshes; data-auto does so unasked
//   data-airflow   a link to one of Airflow's own pages
//   data-hold      an input that stops refreshes while it holds text
//   data-key       a key that clicks the element
const HEADERS = { "X-ER-Page": "1" };
const $ = (selector, within = document) => within.querySelector(selector);
const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];
const dialog = $("#dialog");
const served = new Map($$("[data-live]").map((part) => [part.id, part.outerHTML]));
let timer;
let refreshes = 0;
let posting = false;

async function request(address, options = {}) {
  let response;
  try {
    response = await fetch(address, { ...options, headers: { ...HEADERS, ...options.headers } });
  } catch {
    throw new Error("Airflow does not answer.");
  }
  if (response.ok) return response.text();
  const refusal = await response.json().catch(() => ({}));
  throw new Error(refusal.message ?? `Airflow answered with error ${response.status}.`);
}

function say(where, message) {
  where.textContent = message;
  where.hidden = !message;
}

function prepare(within) {
  for (const time of $$("time", within)) {
    const moment = new Date(time.dateTime);
    const today = moment.toDateString() === new Date().toDateString();
    const style = today ? { timeStyle: "medium" } : { dateStyle: "medium", timeStyle: "short" };
    time.textContent = moment.toLocaleString([], style);
  }
  $$("[data-load]", within).forEach(load);
  $$("[data-auto]", within).forEach((button) => send(button, {}).catch(complain));
}

async function load(slot) {
  try {
    const html = await request(slot.dataset.load);
    if (!slot.isConnected) return;
    const content = document.createElement("template");
    content.innerHTML = html;
    prepare(content.content);
    slot.replaceWith(content.content);
  } catch (error) {
    say(slot, error.message);
    slot.className = "note bad";
  }
}

function drafting() {
  return $$("[data-hold]").some((input) => input.value);
}

async function refresh() {
  const mine = ++refreshes;
  clearTimeout(timer);
  try {
    const page = new DOMParser().parseFromString(await request(location.href), "text/html");
    if (mine !== refreshes) return; // A later refresh knows better.
    if (!posting && drafting()) return schedule();
    const parts = $$("[data-live]", page);
    if (`${parts.map((part) => part.id)}` !== `${[...served.keys()]}`) return location.reload();
    parts.forEach(replace);
    $("main").dataset.every = $("main", page).dataset.every;
    say($("#offline"), "");
  } catch (error) {
    say($("#offline"), `This page is not up to date. ${error.message}`);
    $("main").dataset.every ||= 5;
  }
  if (mine === refreshes) schedule();
}

function replace(fresh) {
  const old = document.getElementById(fresh.id);
  if (served.get(fresh.id) === fresh.outerHTML) return;
  served.set(fresh.id, fresh.outerHTML);
  const known = new Set($$("[data-open]", old).map((row) => row.dataset.open));
  for (const row of $$("[data-open]", fresh)) {
    row.classList.toggle("new", !known.has(row.dataset.open));
  }
  const focused = old.contains(document.activeElement) && document.activeElement.id;
  const scrolled = $(".scroll", old)?.scrollLeft;
  old.replaceWith(fresh);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  if (scrolled) $(".scroll", fresh)?.scrollTo(scrolled, 0);
  prepare(fresh);
}

function schedule() {
  const seconds = Number($("main").dataset.every);
  if (!seconds) return;
  const busy = () => document.hidden || posting || drafting() || !getSelection().isCollapsed;
  timer = setTimeout(() => (busy() ? schedule() : refresh()), seconds * 1000);
}

function complain(error) {
  say($("#refusal"), error.message);
}

async function send(source, body) {
  const headers = { "Content-Type": "application/json" };
  await request(source.dataset.post, { method: "POST", headers, body: JSON.stringify(body) });
  await refresh();
}

// One at a time, until the page shows the result: a second key must not answer an unseen pair.
async function post(source, body) {
  if (posting) return;
  posting = true;
  say($("#refusal"), "");
  try {
    await send(source, body);
  } catch (error) {
    complain(error);
    await refresh();
  } finally {
    posting = false;
  }
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-post]");
  const row = event.target.closest("[data-open]");
  const outside = event.target.closest("a[data-airflow]");
  if (outside && window.parent !== window) {
    // The frame's sandbox allows no link to leave it, so Airflow's own router is asked to go there.
    event.preventDefault();
    window.parent.history.pushState(null, "", outside.href);
    window.parent.dispatchEvent(new PopStateEvent("popstate"));
  } else if (button) {
    post(button, JSON.parse(button.dataset.body ?? "{}"));
  } else if (event.target.matches("[data-more]")) {
    const slot = event.target.parentElement;
    slot.dataset.load = event.target.dataset.more;
    event.target.disabled = true;
    load(slot);
  } else if (row && getSelection().isCollapsed) {
    const slot = Object.assign(document.createElement("p"), { className: "waiting" });
    slot.dataset.load = row.dataset.open;
    $("#dialog-content").replaceChildren(slot);
    dialog.showModal();
    load(slot);
  } else if (event.target === dialog) {
    dialog.close();
  }
});

document.addEventListener("submit", (event) => {
  if (!event.target.dataset.post) return;
  event.preventDefault();
  const filled = [...new FormData(event.target)].filter(([, value]) => value !== "");
  post(event.target, Object.fromEntries(filled));
});

document.addEventListener("change", (event) => {
  if (event.target.matches("select[data-go]")) location.href = event.target.value;
});

document.addEventListener("keydown", (event) => {
  const typing = event.target.closest("input, select, textarea");
  if (typing || dialog.open || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  $(`[data-key="${CSS.escape(event.key.toLowerCase())}"]`)?.click();
});

prepare(document);
schedule();
// Inside Airflow's frame, keys would otherwise go to Airflow until the first click.
if ($("main[data-keys]")) window.focus();
