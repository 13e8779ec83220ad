// The server renders everything. This script only acts on attributes:
//   data-live      an element, with an id, that a refresh replaces if it has changed
//   data-every     seconds between refreshes
//   data-load      an address whose HTML takes the element's place
//   data-more      the same, for the button's parent, on a click
//   data-open      an address whose HTML opens in the dialog on a click
//   data-dialog    the same for a button within such an element, or a form, which adds its inputs
//   data-post      a form or button that posts JSON and refreshes; data-auto does so unasked
//   data-airflow   a link to one of Airflow's own pages
//   data-hold      an input that stops refreshes while it holds typed text
//   data-key       a key that clicks the element
//   data-tab       a page whose tabs name themselves, and post to this address as they close
const HEADERS = { "X-ER-Page": "1" };
const DOUBLE_CLICK_MS = 350;
const RETRY_SECONDS = 5;
const PATIENCE_MS = 30_000; // Longer than the server waits for the database.
const $ = (selector, within = document) => within.querySelector(selector);
const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];
const dialog = $("#dialog");
const served = new Map($$("[data-live]").map((part) => [part.id, part.outerHTML]));
let timer;
let refreshes = 0;
let posting = false;
let outage = false; // Whether the refusal on show is of a kind that passes by itself.
let tab;
let opened; // The address of the pair that the dialog shows.

class Outage extends Error {}

function fromThisTab(address) {
  const url = new URL(address, location.href);
  if (tab) url.searchParams.set("tab", tab);
  return url;
}

async function request(address, options = {}) {
  const headers = { ...HEADERS, ...options.headers };
  let response;
  try {
    response = await fetch(fromThisTab(address), { ...options, headers });
  } catch {
    throw new Outage("Airflow does not answer.");
  }
  if (response.ok) return response.text();
  const refusal = await response.json().catch(() => ({}));
  const Problem = response.status >= 500 || response.status === 401 ? Outage : Error;
  throw new Problem(refusal.message ?? `Airflow answered with error ${response.status}.`);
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
  $$(".pairs", within).forEach(fit);
  $$("[data-load]", within).forEach(load);
  $$("[data-auto]", within).forEach((button) =>
    send(button, {}).then(() => refresh(), complain),
  );
}

// A table gives way only as far as it must to keep its last column in view. Where even breaking
// words won't do, as on a phone, it scrolls with its words whole.
function fit(table) {
  const steps = ["snug", "wrapped", "tight"];
  const tooWide = () => table.offsetWidth > table.parentElement.clientWidth;
  table.classList.remove(...steps);
  for (const step of steps) {
    if (tooWide()) table.classList.add(step);
  }
  if (tooWide()) table.classList.remove("tight");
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
  return $$("[data-hold]").some((input) => input.value && input.value !== input.defaultValue);
}

async function refresh(notBefore) {
  const mine = ++refreshes;
  clearTimeout(timer);
  try {
    const html = await request(location.href, { signal: AbortSignal.timeout(PATIENCE_MS) });
    const page = new DOMParser().parseFromString(html, "text/html");
    await notBefore;
    if (mine !== refreshes) return; // A later refresh knows better.
    if (!posting && drafting()) return schedule();
    const parts = $$("[data-live]", page);
    if (`${parts.map((part) => part.id)}` !== `${[...served.keys()]}`) return location.reload();
    const restoreSelection = rememberSelection();
    const changed = parts.filter(replace).length;
    restoreSelection();
    if (changed && dialog.open) emptyDialogIfGone();
    $("main").dataset.every = $("main", page).dataset.every;
    say($("#offline"), "");
    if (outage && !posting) complain();
  } catch (error) {
    say($("#offline"), `This page is not up to date. ${error.message}`);
  }
  if (mine === refreshes) schedule();
}

function replace(fresh) {
  const old = document.getElementById(fresh.id);
  if (served.get(fresh.id) === fresh.outerHTML) return false;
  served.set(fresh.id, fresh.outerHTML);
  const known = new Set($$("[data-open]", old).map((row) => row.dataset.open));
  for (const row of $$("[data-open]", fresh)) {
    row.classList.toggle("new", !known.has(row.dataset.open));
  }
  const focused = old.contains(document.activeElement) && document.activeElement.id;
  const scrolled = $(".scroll", old)?.scrollLeft;
  old.replaceWith(fresh);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  prepare(fresh);
  if (scrolled) $(".scroll", fresh)?.scrollTo(scrolled, 0);
  return true;
}

// Gives a function that selects the same text again, if a refresh has replaced it by its like.
function rememberSelection() {
  const selection = getSelection();
  if (selection.isCollapsed) return () => {};
  const { anchorNode, anchorOffset, focusNode, focusOffset } = selection;
  const text = selection.toString();
  const [findAnchor, findFocus] = [anchorNode, focusNode].map(finderOf);
  return () => {
    if (anchorNode.isConnected && focusNode.isConnected) return;
    try {
      selection.setBaseAndExtent(findAnchor(), anchorOffset, findFocus(), focusOffset);
    } catch {
      // The text has gone, or has become shorter.
    }
    if (selection.toString() !== text) selection.removeAllRanges();
  };
}

// Finds a node's successor by the way to it from its pair, whatever rank that now has, or from an id.
function finderOf(node) {
  const pair = node.dataset?.open;
  if (pair) return () => $(`[data-open="${CSS.escape(pair)}"]`);
  if (node.id) return () => document.getElementById(node.id);
  if (!node.parentNode) return () => node;
  const findParent = finderOf(node.parentNode);
  const place = [...node.parentNode.childNodes].indexOf(node);
  return () => findParent()?.childNodes[place];
}

// A pair that has left the page may have been deleted, and then must not stay in the dialog.
function emptyDialogIfGone() {
  const address = opened;
  if (!address || $(`[data-open="${CSS.escape(address)}"]`)) return;
  request(address).catch((error) => {
    if (address === opened && !(error instanceof Outage)) say($("#dialog-content"), error.message);
  });
}

function schedule() {
  clearTimeout(timer);
  const troubled = outage || !$("#offline").hidden;
  const seconds = Number($("main").dataset.every) || (troubled ? RETRY_SECONDS : 0);
  if (!seconds) return;
  const busy = () => document.hidden || posting || drafting();
  timer = setTimeout(() => (busy() ? schedule() : refresh()), seconds * 1000);
}

function complain(error) {
  say($("#refusal"), error?.message ?? "");
  outage = error instanceof Outage;
  if (outage) schedule();
}

function send(source, body) {
  const headers = { "Content-Type": "application/json" };
  return request(source.dataset.post, { method: "POST", headers, body: JSON.stringify(body) });
}

// One at a time, until the page shows the result, which it does no sooner than a double click is
// over: a second click or key must not answer an unseen pair.
async function post(source, body) {
  if (posting) return;
  posting = true;
  complain();
  source.classList.add("pressed");
  const settled = new Promise((resolve) => setTimeout(resolve, DOUBLE_CLICK_MS));
  await send(source, body).catch(complain);
  await refresh(settled);
  source.classList.remove("pressed");
  posting = false;
}

// The address keeps the name through a reload. A copy of the address gets a name of its own.
function nameThisTab(onClosing) {
  const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  const known = reloaded && new URLSearchParams(location.search).get("tab");
  tab = known || Math.random().toString(36).slice(2);
  history.replaceState(null, "", fromThisTab(location.href));
  addEventListener("pagehide", () =>
    request(onClosing, { method: "POST", keepalive: true }).catch(() => {}),
  );
  refresh();
}

function openDialog(address, ofPair = false) {
  opened = ofPair ? address : undefined;
  const slot = Object.assign(document.createElement("p"), { className: "waiting" });
  slot.dataset.load = address;
  $("#dialog-content").replaceChildren(slot);
  dialog.showModal();
  load(slot);
}

// If the first half of a double click opens or closes the dialog, the second lands on something else.
let firstClickInDialog = false;
for (const kind of ["mousedown", "click"]) {
  document.addEventListener(kind, ignoreStrayClick, { capture: true });
}

function ignoreStrayClick(event) {
  const inDialog = dialog.contains(event.target);
  if (event.detail < 2) {
    firstClickInDialog = inDialog;
  } else if (inDialog !== firstClickInDialog) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[data-post]");
  const row = event.target.closest("button[data-dialog], [data-open]");
  const outside = event.target.closest("a[data-airflow]");
  if (outside && window.parent !== window) {
    // The frame's sandbox allows no link to leave it, so Airflow's own router is asked to go there.
    event.preventDefault();
    window.parent.history.pushState(null, "", outside.href);
    window.parent.dispatchEvent(new PopStateEvent("popstate"));
  } else if (button) {
    if (event.detail < 2) post(button, JSON.parse(button.dataset.body ?? "{}"));
  } else if (event.target.matches("[data-more]")) {
    const slot = event.target.parentElement;
    slot.dataset.load = event.target.dataset.more;
    event.target.disabled = true;
    load(slot);
  } else if (row && (event.target.closest("button") || getSelection().isCollapsed)) {
    openDialog(row.dataset.dialog ?? row.dataset.open, !row.dataset.dialog);
  } else if (event.target === dialog) {
    dialog.close();
  }
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.dataset.post && !form.dataset.dialog) return;
  event.preventDefault();
  const filled = [...new FormData(form)].filter(([, value]) => value !== "");
  if (form.dataset.dialog) return openDialog(`${form.dataset.dialog}&${new URLSearchParams(filled)}`);
  if (posting) return;
  post(form, Object.fromEntries(filled)).then(() => dialog.contains(form) && dialog.close());
});

// To type beside an option is to choose it.
document.addEventListener("input", (event) => {
  const option = event.target.closest(".option");
  if (option) $("[type=radio]", option).checked = true;
});

document.addEventListener("change", (event) => {
  if (event.target.matches("select[data-go]")) location.href = event.target.value;
});

document.addEventListener("keydown", (event) => {
  const typing = event.target.closest("input, select, textarea");
  if (typing || dialog.open || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  // On a layout without Latin letters, a key stands for the letter that it has on a US keyboard.
  const letter = /^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "");
  $(`[data-key="${CSS.escape(letter.toLowerCase())}"]`)?.click();
});

addEventListener("resize", () => $$(".pairs").forEach(fit));

if ($("main[data-tab]")) nameThisTab($("main").dataset.tab);
prepare(document);
schedule();
// Inside Airflow's frame, keys would otherwise go to Airflow until the first click.
if ($("main[data-keys]")) window.focus();
