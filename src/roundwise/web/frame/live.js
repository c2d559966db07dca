// When the event changes, fetch the page again and swap in each element marked data-live.
// The body says how to learn of a change: data-stream names a stream of versions, and data-poll
// gives the seconds between requests by ETag, which suits a hall full of phones.
// A script that wants to patch its own element cancels "roundwise:refresh" on it.

const { dataset } = document.body;
const RETRY_MILLISECONDS = 2000;
const PATIENCE_MILLISECONDS = 20000;
let stream = null;
let fetching = false;
let again = false;
let etag = null;

function retry() {
  etag = null;
  setTimeout(refresh, RETRY_MILLISECONDS);
}

function inUse(element) {
  const typing = element.contains(document.activeElement) && document.activeElement.matches("input, select, textarea");
  return typing || element.querySelector("dialog[open], details[open]");
}

function swap(element, fresh, askedAt) {
  const event = new CustomEvent("roundwise:refresh", { detail: { fresh, askedAt }, cancelable: true, bubbles: true });
  if (!element.dispatchEvent(event) || element.isEqualNode(fresh)) return;
  if (inUse(element)) return dataset.poll ? void (etag = null) : retry();
  const focusable = (root) => [...root.querySelectorAll("a, button, summary, [tabindex]")];
  const focused = focusable(element).indexOf(document.activeElement);
  const scrollers = (root) => [root, ...root.querySelectorAll(".scroll")];
  const scrolled = scrollers(element).map((each) => each.scrollLeft);
  element.replaceWith(fresh);
  scrollers(fresh).forEach((each, index) => (each.scrollLeft = scrolled[index] ?? 0));
  focusable(fresh)[focused]?.focus({ preventScroll: true });
}

export async function refresh() {
  again = fetching;
  if (fetching || !document.querySelector("[data-live]")) return;
  fetching = true;
  const askedAt = performance.now();
  try {
    const headers = { "X-Refresh": "yes", ...(etag && { "If-None-Match": etag }) };
    const signal = dataset.poll && AbortSignal.timeout?.(PATIENCE_MILLISECONDS);
    const response = await fetch(location.href, { headers, signal });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    etag = response.headers.get("ETag");
    if (dataset.poll) document.getElementById("offline").hidden = response.status < 400;
    if (!response.ok) return;
    // A form on its way may be the cause of the change, and is about to load its own page.
    if (document.querySelector("form[aria-busy]")) return retry();
    if (response.redirected) return location.assign(response.url);
    dataset.version = page.body.dataset.version;
    for (const element of document.querySelectorAll("[data-live]")) {
      const fresh = page.getElementById(element.id);
      if (fresh && element.isConnected) swap(element, fresh, askedAt);
    }
    document.dispatchEvent(new CustomEvent("roundwise:refreshed", { detail: page }));
  } catch {
    // The stream reports the version again when it reconnects.
    if (dataset.poll) document.getElementById("offline").hidden = false;
  } finally {
    // While results pour in, a large page is fetched no more than a third of the time.
    if (again) await new Promise((resolve) => setTimeout(resolve, 2 * (performance.now() - askedAt)));
    fetching = false;
    if (again) refresh();
  }
}

// A browser allows six connections to a host, so a hidden tab gives up its own.
function listen() {
  stream?.close();
  if (document.hidden || !dataset.stream) return;
  stream = new EventSource(dataset.stream);
  stream.onmessage = ({ data }) => {
    document.getElementById("offline").hidden = true;
    if (data !== dataset.version) refresh();
  };
  stream.onerror = () => {
    if (stream.readyState === EventSource.CLOSED) setTimeout(listen, 5 * RETRY_MILLISECONDS);
  };
}

function poll() {
  if (!document.hidden && !fetching) refresh();
}

if (dataset.poll) {
  setInterval(poll, 1000 * dataset.poll);
  document.addEventListener("visibilitychange", poll);
}
document.addEventListener("visibilitychange", listen);
listen();
