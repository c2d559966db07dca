// Where the outbox keeps its entries: each under a key of its own, so that no tab overwrites another's.
//
// An entry is a typed result, with
//   key, url      its game, as "match/game", and where results of that section are posted
//   section, label, correct   the words that name the game, and its preview if the round is over
//   action        "record", "check" against the slip, or "keep" the other result instead
//   result, seen  what was typed, and what the game was last known to have
//   state         "waiting", "question" or "refused", the last with a reason
//   tell, told    the arbiter is to be told, or has been, that it differs from the game's

/** A page outside any event, such as the one that says "No access", holds those of every event. */
export const eventPath = location.pathname.match(/^\/events\/\w+\//)?.[0];
export const TAB = Math.random().toString(36).slice(2);
const PREFIX = `typed ${eventPath ?? ""}`;
const NEWS = "news of typed results";
const listeners = [];
/** What the browser would not store lasts for as long as the page. */
const unstored = new Map();
let held = [];

/** Use localStorage, which a browser may have filled up or switched off. */
export function withStorage(use, otherwise) {
  try {
    return use(localStorage);
  } catch {
    return otherwise;
  }
}

const storedUnder = (prefix) => withStorage(Object.keys, []).filter((id) => id.startsWith(prefix));
const read = (id) => withStorage((storage) => JSON.parse(storage.getItem(id)), null);

export function load() {
  const stored = storedUnder(PREFIX).filter((id) => !unstored.has(id)).map(read);
  held = [...stored.filter((entry) => entry?.id), ...unstored.values()].sort((a, b) => a.order - b.order);
}

/** In the order in which they were typed. */
export const entries = () => held;
export const atRisk = () => unstored.size > 0;

/** `listener` is called after any change in any tab, with what Roundwise said of a game, if it did. */
export const listen = (listener) => listeners.push(listener);

export function changed(news) {
  load();
  for (const listener of listeners) listener(news);
}

export function announce(news) {
  withStorage((storage) => storage.setItem(NEWS, JSON.stringify({ ...news, once: Math.random() })));
  changed(news);
}

export function put(entry) {
  const failed = withStorage((storage) => storage.setItem(entry.id, JSON.stringify(entry)), true);
  failed ? unstored.set(entry.id, entry) : unstored.delete(entry.id);
  changed();
}

export function append(entry) {
  const order = Math.max(Date.now(), ...held.map((each) => each.order + 1));
  const id = `typed ${entry.url} ${order} ${TAB}`;
  put({ action: "record", state: "waiting", ...entry, id, order, tab: TAB });
}

export function remove(entry) {
  unstored.delete(entry.id);
  withStorage((storage) => storage.removeItem(entry.id));
  changed();
}

addEventListener("storage", ({ key, newValue }) => {
  if (key === NEWS && newValue) changed(JSON.parse(newValue));
  else if (key === null || key.startsWith(PREFIX)) changed();
});
addEventListener("pageshow", () => changed());
load();

// The first release kept one list for each section, without the games' names.
for (const id of storedUnder(`outbox ${eventPath ?? ""}`)) {
  for (const { key, url, check, fields } of read(id) ?? []) {
    const { result, seen } = fields;
    append({ key, url: url.replace(/\/check$/, ""), action: check ? "check" : "record", result, seen });
  }
  localStorage.removeItem(id);
}
