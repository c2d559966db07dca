// A typed result stays in the outbox until it is saved or a person has dismissed it. There is one
// outbox for all of an event's sections and tabs, and whichever of its pages is open sends it.
import { post } from "../frame/forms.js";
import { giveUpAfter } from "../frame/live.js";
import { TAB, announce, append, atRisk, changed, entries, listen, load, put, remove, withStorage } from "./typed.js";

const RETRY_MILLISECONDS = 1500;
const PATIENCE_MILLISECONDS = 10000;
const TURN_MILLISECONDS = 100;
const TURN = "sender of typed results";
const PATHS = { record: "", check: "/check", keep: "/keep" };
export const words = document.getElementById("outbox").dataset;
let sending = false;
/** Null while results get through. Otherwise what Roundwise gave as the cause, if anything. */
export let stalled = null;

export const waiting = () => entries().filter((entry) => entry.state === "waiting");
export const unanswered = () => entries().filter((entry) => entry.state !== "waiting");
const due = () => entries().find((entry) => entry.state === "waiting" || entry.tell);
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const anew = ({ key, url, correct, section, label, action, result, seen }) => ({ key, url, correct, section, label, action, result, seen });

/** Clearing a game, or reading its slip, sets no second result against the first. */
const asQuestion = (entry) => ({ ...entry, state: "question", tell: entry.action === "record" && entry.result !== "" });

export const ask = (entry) => append(asQuestion(entry));

/** Let the game keep the result that it has. */
export function dismiss(entry) {
  if (entry.state === "question" && (entry.tell || entry.told)) append({ ...anew(entry), action: "keep" });
  remove(entry);
}

/** Send it again, over the result that the game was last known to have. */
export function insist(entry) {
  if (entry.state === "question" && entry.action === "check") append({ ...anew(entry), action: "record" });
  append({ ...anew(entry), agreed: entry.asked });
  remove(entry);
}

function settle(entry, answer) {
  const { key, tab } = entry;
  if (entry.action === "keep") return remove(entry);
  if (answer.ok) {
    announce({ key, tab, result: answer.result, checked: answer.checked });
    return remove(entry);
  }
  if ("current" in answer) announce({ key, result: answer.current });
  // The typist has since put another result in its place, which alone is their word.
  const next = entry.action === "record" && waiting().find((each) => each.key === key && each.action === "record" && each.id !== entry.id);
  if (next) {
    next.result === entry.seen ? remove(next) : put({ ...next, seen: entry.seen });
    remove(entry);
  } else if ("current" in answer) {
    put(asQuestion({ ...entry, seen: answer.current }));
  } else {
    refuse(entry, answer);
  }
}

function settleTelling(entry, answer) {
  if (!answer.ok) return refuse(entry, answer);
  announce({ key: entry.key, result: answer.result });
  if (answer.typed === answer.result) remove(entry);
  else put({ ...entry, result: answer.typed, seen: answer.result, tell: false, told: true });
}

function refuse(entry, { status, error, over, warnings = [], asked }) {
  const reason = status === 403 ? document.getElementById("offline").dataset.shutOut : [...warnings, error].join(" ");
  const tell = Boolean(over && entry.result);
  put({ ...entry, state: "refused", reason, asked, tell, unreadable: status === 422, final: Boolean(over) || status === 404 });
}

function stall(reason) {
  if (stalled === reason) return;
  stalled = reason;
  changed();
}

const sender = () => withStorage((storage) => JSON.parse(storage.getItem(TURN)), null);
const endTurn = () => sender()?.tab === TAB && localStorage.removeItem(TURN);

/** One tab sends at a time, or a late copy could undo a later result. Plain http has no Web Locks. */
async function takeTurn() {
  const last = sender();
  if (last && last.tab !== TAB && Math.abs(Date.now() - last.at) < PATIENCE_MILLISECONDS) return false;
  withStorage((storage) => storage.setItem(TURN, JSON.stringify({ tab: TAB, at: Date.now() })));
  // Two tabs may have found it free at once. The later to write has it.
  if (last?.tab !== TAB && entries().length > 1) await pause(TURN_MILLISECONDS);
  return (sender()?.tab ?? TAB) === TAB;
}

/** Gives whether Roundwise answered. */
async function deliver(entry) {
  const [match, game] = entry.key.split("/");
  const body = new URLSearchParams({ match, game, result: entry.result, seen: entry.seen });
  if (entry.agreed) {
    body.set("confirmed", "yes");
    body.set("asked", entry.agreed);
  }
  const url = entry.url + (entry.tell ? "/disagree" : PATHS[entry.action]);
  const slow = setTimeout(() => stall(stalled ?? ""), RETRY_MILLISECONDS);
  const answer = await post(url, body, giveUpAfter(PATIENCE_MILLISECONDS));
  clearTimeout(slow);
  // A page in reply comes from something else, such as the sign-in of a venue's Wi-Fi.
  if (answer.isPage || answer.status > 500 || [0, 408, 429].includes(answer.status)) {
    stall((answer.status && answer.error) || "");
    return false;
  }
  stall(null);
  load();
  const now = entries().find((each) => each.id === entry.id);
  if (now?.state === entry.state) (entry.tell ? settleTelling : settle)(now, answer);
  return true;
}

async function send() {
  if (sending || !due()) return;
  sending = true;
  try {
    while (due()) {
      const mine = await takeTurn();
      load();
      if (!mine) {
        await pause(TURN_MILLISECONDS);
      } else if (due() && !(await deliver(due()))) {
        endTurn();
        await pause(RETRY_MILLISECONDS);
      }
    }
  } finally {
    endTurn();
    sending = false;
    stalled = null;
    changed();
  }
}

listen(send);
addEventListener("pagehide", endTurn);
addEventListener("beforeunload", (event) => atRisk() && event.preventDefault());
send();
