// The screen's words, for screen readers.

import { phrases } from "./speech.js";

const SETTLE_MS = 450; // longer than a card takes to be dealt, so that a deal is told once
const FEW_CHANGES = 3; // such as two cards in the counting drill, and how many have been shown

export class Narrator {
  #screen;
  #live;
  #told = [];
  #timer;

  constructor(screen, live) {
    this.#screen = screen;
    this.#live = live;
  }

  tell(words) {
    const spoken = phrases(words);
    const text = spoken.join(", ");
    if (text === this.#screen.textContent) return;
    this.#screen.textContent = text;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#announce(spoken), SETTLE_MS);
  }

  /** A few changes, such as a typed digit, are told alone. Any more bring the whole screen. */
  #announce(spoken) {
    const changed = spoken.filter((word, at) => word !== this.#told[at]);
    const slight = spoken.length === this.#told.length && changed.length <= FEW_CHANGES;
    this.#live.textContent = (slight ? changed : spoken).join(", ");
    this.#told = spoken;
  }
}
