// Runs one channel in brs-engine, and reports to the server that offered it.
"use strict";

const REPORT_MS = 50;
const NEXT_RUN_MS = 400;
const MOST_WAITING_FRAMES = 8;

let options = {};
let player = null;
let startedAt = null;
let lastFrame = null;
let frameCount = 0;
let isOver = false;
// Events and frames that the server has yet to hear of, in order.
const outbox = [];
// How many frames the interpreter may have shown before it waits. See holdBack.
let allowance = null;

const addressOf = (name, query = {}) => `${name}${location.search}&${new URLSearchParams(query)}`;
const secondsRun = () => (performance.now() - startedAt) / 1000;
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

function report(kind, value) {
  if (isOver) return;
  const last = outbox.at(-1);
  if (kind === "print" && last?.[0] === "print") last[1] += value;
  else outbox.push([kind, value]);
}

function finish(exit) {
  if (isOver) return;
  if (lastFrame && !lastFrame.isSent && !player) report("frame", lastFrame);
  report("exit", exit);
  isOver = true;
  player?.end(exit, options.awaitsNext);
  brs.terminate();
}

function start() {
  startedAt = performance.now();
  player?.start();
  for (const [at, key, hold] of options.keys ?? []) {
    setTimeout(() => brs.sendKeyDown(key), at);
    setTimeout(() => brs.sendKeyUp(key), at + hold);
  }
  if (options.seconds != null) setTimeout(() => finish("stopped"), options.seconds * 1000);
}

function takeFrame(image) {
  const isSent = options.frameStep != null && frameCount % options.frameStep === 0;
  lastFrame = {image, number: frameCount++, seconds: secondsRun(), isSent};
  player?.show(image);
  report("shown", lastFrame.seconds);
  if (isSent) report("frame", lastFrame);
}

// Returns whether the engine's own page code can do without the message.
function takeMessage(message) {
  const kind = message.slice(0, message.indexOf(","));
  const text = message.slice(kind.length + 1);
  if (kind === "print") {
    report("print", text.replace(/\r\n$/, "\n"));
  } else if (kind === "error" || kind === "warning") {
    report(kind, text.replaceAll("\r\n", "\n").trim());
  } else if (kind === "start") {
    start();
    return false;
  } else if (kind === "command" && text === "stop") {
    report("error", "The channel stopped in the debugger.");
    finish("crashed");
  } else if (kind === "end") {
    const isClean = text === "EXIT_USER_NAV";
    if (isClean && startedAt === null) report("error", "The channel has no Main.");
    finish(isClean && startedAt !== null ? "ended" : "crashed");
  } else {
    return false;
  }
  return true;
}

// Runs in the worker. A recording's frames would otherwise pile up faster than they are written.
function holdBack() {
  const post = postMessage;
  let allowance, shown = 0;
  addEventListener("message", (event) => {
    allowance = event.data;
    event.stopImmediatePropagation();
  }, {once: true});
  self.postMessage = (data, ...others) => {
    post(data, ...others);
    if (!(data instanceof ImageData)) return;
    shown++;
    for (let most; (most = Atomics.load(allowance, 0)) < shown; ) Atomics.wait(allowance, 0, most);
  };
}

function heldBack(address) {
  const script = `(${holdBack})(); importScripts(${JSON.stringify(new URL(address, location))});`;
  return URL.createObjectURL(new Blob([script], {type: "text/javascript"}));
}

// The interpreter's own messages hold the exact pixels and text. What the engine makes of them
// lags behind, and has a splash screen and banners mixed in.
window.Worker = class extends Worker {
  constructor(address, ...others) {
    super(allowance ? heldBack(address) : address, ...others);
    if (allowance) this.postMessage(allowance);
    this.addEventListener("message", (event) => {
      const {data} = event;
      if (data instanceof ImageData) takeFrame(data);
      else if (typeof data !== "string" || !takeMessage(data)) return;
      event.stopImmediatePropagation();
    });
    this.addEventListener("error", (event) => {
      report("error", `The interpreter failed: ${event.message}`);
      finish("crashed");
    });
  }
};

async function fetchOk(address, request) {
  const response = await fetch(address, request);
  if (!response.ok) throw new Error(`${response.status} for ${address}`);
  return response;
}

function sendNext() {
  if (outbox[0]?.[0] === "frame") {
    const {image: {width, height, data}, number, seconds} = outbox.shift()[1];
    if (allowance) {
      Atomics.store(allowance, 0, number + MOST_WAITING_FRAMES);
      Atomics.notify(allowance, 0);
    }
    const address = addressOf("frame", {width, height, number, seconds});
    return fetchOk(address, {method: "POST", body: new Blob([data])});
  }
  const count = outbox.findIndex(([kind]) => kind === "frame");
  // Half of a surrogate pair could not be written to a terminal.
  const body = JSON.stringify(
    outbox.splice(0, count < 0 ? outbox.length : count),
    (_, value) => value?.toWellFormed?.() ?? value,
  );
  return fetchOk(addressOf("events"), {method: "POST", body});
}

async function keepReporting() {
  try {
    while (!isOver || outbox.length) {
      if (!isOver && !outbox.some(([kind]) => kind === "frame")) await sleep(REPORT_MS);
      if ((await (await sendNext()).json()).stop) finish("stopped");
    }
  } catch {
    // The command has ended.
    finish("stopped");
  }
  if (options.awaitsNext) awaitNextRun();
}

// Under --watch, the next run's server answers where this one did.
async function awaitNextRun() {
  await sleep(NEXT_RUN_MS);
  try {
    location.replace(await (await fetchOk("next")).json());
  } catch {
    awaitNextRun();
  }
}

async function launch() {
  options = await (await fetchOk(addressOf("options"))).json();
  if (options.title != null) {
    player = new Player(options.title);
    fetch(addressOf("presence"), {cache: "no-store"}).catch(() => {});
  }
  if (!crossOriginIsolated) throw new Error("this browser does not offer SharedArrayBuffer");
  if (options.frameStep != null) {
    allowance = new Int32Array(new SharedArrayBuffer(4)).fill(MOST_WAITING_FRAMES);
  }
  // The registry lives there.
  localStorage.clear();
  const prefix = `${brs.deviceData.developerId}.`;
  for (const [key, text] of Object.entries(options.registry ?? {})) {
    localStorage.setItem(prefix + key, text);
  }
  brs.subscribe("bge", (event, data) => {
    if (event === "registry") {
      const entries = [...data].map(([key, text]) => [key.slice(prefix.length), text]);
      report("registry", Object.fromEntries(entries));
    }
    if (event !== "error") return;
    report("error", String(data));
    if (String(data).startsWith("[package]") || startedAt === null) finish("crashed");
  });
  const device = {maxFps: options.maxFps ?? 60, displayMode: "720p"};
  await brs.initialize(device, {debugToConsole: false, disableKeys: true, disableGamePads: true});
  const channel = await (await fetchOk(addressOf("channel.zip"))).arrayBuffer();
  // initialize() does not wait for the engine's fonts.
  while (!brs.deviceData.assets.byteLength && !isOver) await sleep(5);
  if (!isOver) brs.execute("channel.zip", channel, {muteSound: !player, debugOnCrash: false});
}

addEventListener("pagehide", () => {
  if (!isOver) navigator.sendBeacon(addressOf("events"), JSON.stringify([["exit", "stopped"]]));
});
keepReporting();
launch().catch((error) => {
  report("failure", error.message);
  finish("crashed");
});
