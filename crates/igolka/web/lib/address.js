// The address is `#/VIEW/STATE`, where the state is JSON.

import { recall, remember } from "./store.js";

/** @import { Json } from "./api.js" */

/** Browsers refuse much longer addresses, so a larger state lives in the history alone. */
const LONGEST = 500_000;

/**
 * @param {string} view
 * @param {unknown} [state]
 */
export function addressOf(view, state) {
  const encoded = state === undefined ? "" : encodeURIComponent(JSON.stringify(state));
  const readable = encoded.replaceAll("%2C", ",").replaceAll("%3A", ":");
  return readable && readable.length <= LONGEST ? `#/${view}/${readable}` : `#/${view}`;
}

/**
 * @param {string} view
 * @param {unknown} state
 */
export function go(view, state) {
  history.pushState(state, "", addressOf(view, state));
  dispatchEvent(new PopStateEvent("popstate"));
}

/** One stay in a view. */
export class Visit {
  #written;
  #onSave;
  /** Whether the history's entry holds an answered question, to which Back should return. */
  #isAsked = false;

  /**
   * @param {AbortSignal} signal Aborted when the user leaves.
   * @param {() => void} onSave
   */
  constructor(signal, onSave) {
    const [, view = "", ...rest] = location.hash.split("/");
    this.view = view;
    this.signal = signal;
    this.#written = rest.join("/");
    this.#onSave = onSave;
  }

  /**
   * The state in the address, or else the last one of this view, over the defaults.
   * @template {object} State
   * @param {State} defaults
   * @returns {State}
   */
  open(defaults) {
    /** @type {Json} */
    const given = this.#written
      ? JSON.parse(decodeURIComponent(this.#written))
      : (history.state ?? recall(this.view));
    const state = { ...defaults, ...given };
    this.#isAsked = Boolean(state.ask);
    history.replaceState(state, "", addressOf(this.view, state));
    return state;
  }

  /**
   * @param {object} state
   * @param {{ keepOld?: boolean }} options `keepOld` lets Back return to the state before.
   */
  save(state, { keepOld = false } = {}) {
    if (this.signal.aborted) return;
    const address = addressOf(this.view, state);
    const isNew = JSON.stringify(state) !== JSON.stringify(history.state);
    if (isNew && (keepOld || this.#isAsked)) history.pushState(state, "", address);
    else history.replaceState(state, "", address);
    this.#isAsked = "ask" in state && Boolean(state.ask);
    remember(this.view, state);
    this.#onSave();
  }

  /** The address of this view with nothing in it. */
  afresh() {
    return addressOf(this.view, {});
  }

  /** Makes a source of signals, each of which aborts the one before: only the latest work counts. */
  latest() {
    let last = new AbortController();
    this.signal.addEventListener("abort", () => last.abort());
    return () => {
      last.abort();
      last = new AbortController();
      return this.signal.aborted ? this.signal : last.signal;
    };
  }
}
