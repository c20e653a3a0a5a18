// What a person sees and presses. A headless run has no Player.
"use strict";

// By place on the keyboard, so that WASD forms a cross in every layout.
const KEYS_BY_CODE = {KeyW: "up", KeyA: "left", KeyS: "down", KeyD: "right", NumpadMultiply: "info"};
const KEYS_BY_NAME = {
  arrowup: "up", arrowleft: "left", arrowdown: "down", arrowright: "right",
  enter: "select", " ": "select", escape: "back", backspace: "back",
  p: "play", pause: "play", o: "info", r: "instantreplay", home: "instantreplay",
  ",": "rev", pageup: "rev", ".": "fwd", pagedown: "fwd",
};
const ENDINGS = {
  ended: "The game has ended.",
  stopped: "Stopped.",
  crashed: "The game crashed. The terminal says why.",
};

class Player {
  constructor(title) {
    this.title = title;
    this.canvas = document.getElementById("screen");
    this.status = document.getElementById("status");
    this.held = new Map();
    this.waiting = null;
    document.title = `${title} – Roku simulator`;
    document.body.hidden = false;
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("keyup", (event) => this.release(event.code));
    addEventListener("blur", () => [...this.held.keys()].forEach((code) => this.release(code)));
  }

  start() {
    this.status.textContent = this.title;
  }

  end(exit, awaitsNext) {
    const next = awaitsNext ? "It restarts here after a saved change." : "You can close this tab.";
    this.status.textContent = `${ENDINGS[exit]} ${next}`;
    this.canvas.style.opacity = 0.4;
  }

  show(frame) {
    if (!this.waiting) requestAnimationFrame(() => this.paint());
    this.waiting = frame;
  }

  paint() {
    const {canvas, waiting: frame} = this;
    this.waiting = null;
    if (canvas.width !== frame.width || canvas.height !== frame.height) {
      [canvas.width, canvas.height] = [frame.width, frame.height];
    }
    canvas.getContext("2d").putImageData(frame, 0, 0);
  }

  press(event) {
    const key = KEYS_BY_CODE[event.code] ?? KEYS_BY_NAME[event.key.toLowerCase()];
    if (!key || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!this.isHeld(key)) brs.sendKeyDown(key);
    this.held.set(event.code, key);
  }

  release(code) {
    const key = this.held.get(code);
    if (this.held.delete(code) && !this.isHeld(key)) brs.sendKeyUp(key);
  }

  isHeld(key) {
    return [...this.held.values()].includes(key);
  }
}
