// Results wait here until the server confirms them, so a drop-out or a reload loses none.
import { post } from "../frame/forms.js";

const RETRY_MILLISECONDS = 1500;

export class Outbox {
  /** `settled(entry, answer)` follows each answer, in order; `stalled(reason)` precedes a retry. */
  constructor(name, settled, stalled) {
    this.key = `outbox ${name}`;
    this.settled = settled;
    this.stalled = stalled;
    this.entries = JSON.parse(localStorage.getItem(this.key) ?? "[]");
    this.sending = false;
  }

  add(entry) {
    this.entries.push(entry);
    this.store();
    this.send();
  }

  drop(unwanted) {
    this.entries = this.entries.filter((entry) => !unwanted(entry));
    this.store();
  }

  store() {
    if (this.entries.length) localStorage.setItem(this.key, JSON.stringify(this.entries));
    else localStorage.removeItem(this.key);
  }

  async send() {
    if (this.sending) return;
    this.sending = true;
    while (this.entries.length) {
      const [entry] = this.entries;
      const answer = await post(entry.url, new URLSearchParams(entry.fields)).catch(() => null);
      if (!answer || answer.status >= 500) {
        this.stalled(answer?.error ?? "");
        await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
        continue;
      }
      this.drop((other) => other === entry);
      this.settled(entry, answer);
    }
    this.sending = false;
  }
}
