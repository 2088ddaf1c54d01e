// The socket. Whatever goes wrong, it starts again: the table then sends the whole view, and the page sends the presses
// that it has made towards the open decision. So a move is neither lost nor played twice.

import { recall, remember } from "./state.js";
import { language } from "./words.js";

/** @import { Frame, Incoming, Outgoing } from "./view.d.ts" */

const HEARTBEAT = 5000; // ms
const PATIENCE = 6000; // for any answer
const WAKING_PATIENCE = 1500; // since a phone that has slept may hold a dead socket
const RETRIES = [250, 500, 1000, 2000, 4000];
const LONGEST_TRAIL = 60; // as in page.py

/**
 * @typedef {object} Listener
 * @property {(frame: Frame) => void} frame
 * @property {(status: "connected" | "pending" | "offline") => void} status
 * @property {(words: Record<string, string>) => void} goodbye
 */

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  #sent = 0;
  #received = 0;
  #awaited = 0; // the number of the last frame that the reader is waiting on
  #failures = 0;
  #hasEnded = false;
  #retry = 0;
  #patience = 0;
  #listener;
  /** @type {{invite: string, decision: string, presses: string[]}} */
  #trail = JSON.parse(recall("session", "trail") ?? "null") ?? { invite: "", decision: "", presses: [] };

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    setInterval(() => this.#beat(), HEARTBEAT);
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    this.#connect();
  }

  get isUp() {
    return this.#received > 0;
  }

  /**
   * @param {string} press
   * @param {string} decision  the one that was on show when the press began
   */
  press(press, decision) {
    if (decision === this.#trail.decision) this.#keep(decision, [...this.#trail.presses, press]);
    this.ask({ press, decision });
  }

  /** @param {Outgoing} message */
  ask(message) {
    if (!this.isUp) return;
    this.#send(message);
    this.#awaited = this.#sent;
    this.#listener.status("pending");
  }

  /**
   * @param {string} decision
   * @param {string[]} presses
   */
  #keep(decision, presses) {
    this.#trail = { invite: location.hash, decision, presses: presses.slice(0, LONGEST_TRAIL + 1) };
    remember("session", "trail", JSON.stringify(this.#trail));
  }

  /** @param {Outgoing} message */
  #send(message, patience = PATIENCE) {
    this.#sent += 1;
    this.#socket?.send(JSON.stringify({ number: this.#sent, ...message }));
    this.#patience ||= setTimeout(() => this.#drop(), patience);
  }

  #beat() {
    if (this.isUp) this.#send({});
  }

  #wake() {
    if (this.isUp) {
      this.#stopWaiting();
      this.#send({}, WAKING_PATIENCE);
    } else if (!this.#socket) {
      this.#connect();
    }
  }

  #connect() {
    if (this.#hasEnded) return;
    clearTimeout(this.#retry);
    const address = new URL("page-socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    this.#socket = socket;
    this.#patience = setTimeout(() => this.#drop(), 2 * PATIENCE);
    socket.onopen = () => {
      const { invite, decision, presses } = this.#trail;
      if (invite !== location.hash || presses.length > LONGEST_TRAIL) this.#keep(decision, []);
      socket.send(location.hash.slice(1));
      this.#send({ language, decision, trail: this.#trail.presses });
    };
    socket.onmessage = (event) => this.#take(JSON.parse(event.data));
    socket.onclose = () => this.#drop();
  }

  /** @param {Incoming} message */
  #take(message) {
    if ("goodbye" in message) {
      this.#hasEnded = !message.passing;
      this.#drop();
      if (this.#hasEnded) this.#listener.goodbye(message.goodbye);
    } else if (message.number !== this.#received + 1) {
      this.#drop();
    } else {
      this.#received += 1;
      this.#failures = 0;
      if (message.heard === this.#sent) this.#stopWaiting();
      const decision = message.view.decision;
      if (decision !== undefined && decision !== this.#trail.decision) this.#keep(decision, []);
      this.#listener.frame(message);
      this.#listener.status(message.heard < this.#awaited ? "pending" : "connected");
    }
  }

  #stopWaiting() {
    clearTimeout(this.#patience);
    this.#patience = 0;
  }

  #drop() {
    const socket = this.#socket;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    this.#socket = null;
    this.#sent = this.#received = this.#awaited = 0;
    this.#stopWaiting();
    this.#listener.status("offline");
    this.#retry = setTimeout(() => this.#connect(), RETRIES[Math.min(this.#failures, RETRIES.length - 1)]);
    this.#failures += 1;
  }
}
