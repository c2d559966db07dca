// When the event changes, fetch the page again and swap in each element marked data-live.
// A script that wants to patch its own element cancels "roundwise:refresh" on it.

const { dataset } = document.body;
const RETRY_MILLISECONDS = 2000;
let stream = null;
let fetching = false;
let again = false;

function inUse(element) {
  const typing = element.contains(document.activeElement) && document.activeElement.matches("input, select, textarea");
  return typing || element.querySelector("dialog[open], details[open]");
}

function swap(element, fresh, askedAt) {
  const event = new CustomEvent("roundwise:refresh", { detail: { fresh, askedAt }, cancelable: true, bubbles: true });
  if (!element.dispatchEvent(event) || element.isEqualNode(fresh)) return;
  if (inUse(element)) {
    setTimeout(refresh, RETRY_MILLISECONDS);
    return;
  }
  const focusable = (root) => [...root.querySelectorAll("a, button, summary, [tabindex]")];
  const focused = focusable(element).indexOf(document.activeElement);
  element.replaceWith(fresh);
  focusable(fresh)[focused]?.focus({ preventScroll: true });
}

export async function refresh() {
  again = fetching;
  if (fetching || !document.querySelector("[data-live]")) return;
  fetching = true;
  try {
    const askedAt = performance.now();
    const response = await fetch(location.href, { headers: { "X-Refresh": "yes" } });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (!response.ok) return;
    // A form on its way may be the cause of the change, and is about to load its own page.
    if (document.querySelector("form[aria-busy]")) return void setTimeout(refresh, RETRY_MILLISECONDS);
    if (response.redirected) return location.assign(response.url);
    dataset.version = page.body.dataset.version;
    for (const element of document.querySelectorAll("[data-live]")) {
      const fresh = page.getElementById(element.id);
      if (fresh && element.isConnected) swap(element, fresh, askedAt);
    }
    document.dispatchEvent(new CustomEvent("roundwise:refreshed", { detail: page }));
  } catch {
    // The stream reports the version again when it reconnects.
  } finally {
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

document.addEventListener("visibilitychange", listen);
listen();
