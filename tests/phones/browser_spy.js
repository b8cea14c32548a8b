// Runs before the page. It notes what the page does, and can spoil its connection as a network would.
const spy = { sent: 0, state: null, welcomes: 0, losing: "", isOffline: false, isPolling: false };
Object.assign(spy, { buzzes: [], sounds: 0, delays: [], said: "", decoded: 0, cut: () => {} });
const drags = new Map();
let touch = 0;

addEventListener("pointermove", (event) => (touch = event.timeStamp), true);
navigator.vibrate = (pattern) => spy.buzzes.push(pattern);
spy.pans = [];
window.StereoPannerNode = class extends StereoPannerNode {
  constructor(audio, options) {
    super(audio, options);
    spy.pans.push(options.pan);
  }
};
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...when) {
  spy.sounds++;
  start.apply(this, when);
};

const decode = AudioContext.prototype.decodeAudioData;
AudioContext.prototype.decodeAudioData = async function (bytes) {
  if (window.lacks.includes("ogg") && new Uint8Array(bytes)[0] === "O".charCodeAt(0)) throw null;
  const sound = await decode.call(this, bytes);
  spy.decoded++;
  return sound;
};

addEventListener("DOMContentLoaded", () => {
  const region = document.querySelector("[aria-live]");
  new MutationObserver(() => (spy.said += region.innerHTML)).observe(region, { childList: true });
});

function noteSent(text) {
  const intent = JSON.parse(text);
  if ("token" in intent) Object.assign(spy, { losing: "", state: null });
  spy.sent = Math.max(spy.sent, intent.n ?? 0);
  if (intent.do === "drag") drags.set(intent.n, { touched: touch, sent: performance.now() });
}

// After the page's own handler, which starts the sound and changes the picture.
function noteReceived(text) {
  const message = JSON.parse(text);
  if (message.type === "welcome") Object.assign(spy, { welcome: message, welcomes: spy.welcomes + 1 });
  if (message.type !== "state") return;
  spy.state = { ...spy.state, ...message };
  for (const [n, { touched, sent }] of drags) {
    if (n > message.ack) continue;
    spy.delays.push({ whole: performance.now() - touched, beforeSending: sent - touched });
    drags.delete(n);
  }
}

// Both kinds of line, as the page uses them.
function watch(line) {
  const send = line.send.bind(line);
  line.send = (text) => {
    noteSent(text);
    if (spy.losing !== "everything") send(text);
  };
  spy.cut = () => line.onclose?.({ code: 1006 });
  queueMicrotask(() => {
    const receive = line.onmessage;
    line.onmessage = (event) => {
      if (spy.losing) return;
      receive(event);
      noteReceived(event.data);
    };
  });
  return line;
}

const RealSocket = WebSocket;
window.WebSocket = function (url) {
  if (!spy.isOffline && !window.lacks.includes("sockets")) {
    spy.isPolling = false;
    return watch(new RealSocket(url));
  }
  const failing = { close() {} };
  setTimeout(() => failing.onclose?.({ code: 1006 }));
  return failing;
};

const realFetch = fetch;
window.fetch = (...request) => (spy.isOffline ? Promise.reject(new TypeError("offline")) : realFetch(...request));

if (location.protocol === "http:") {
  import(new URL("polled.js", location.href)).then(({ PolledSocket }) => {
    const send = PolledSocket.prototype.send;
    PolledSocket.prototype.send = function (text) {
      spy.isPolling = true;
      this.send = send;
      watch(this).send(text);
    };
  });
}

// What is wrong with the layout: a control that is cut off, covered or too small, a broken picture, or lost words.
spy.faults = () => {
  const top = document.querySelector("dialog[open]") ?? document.body;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const all = (selector) => [...top.querySelectorAll(selector)].filter(isShown);
  const isInView = (control) => {
    const { left, top, right, bottom, width, height, x, y } = control.getBoundingClientRect();
    const [middle, centre] = [y + height / 2, x + width / 2];
    const points = [[left + 2, middle], [right - 2, middle], [centre, top + 2], [centre, bottom - 2]];
    return Math.min(width, height) >= 40 && points.every((point) => control.contains(document.elementFromPoint(...point)));
  };
  const overflows = (each) => each.scrollHeight > each.clientHeight + 3 || each.scrollWidth > each.clientWidth + 3;
  const liesOnTheMap = (sign) => {
    const [own, pad] = [sign, document.querySelector("#pad")].map((each) => each.getBoundingClientRect());
    const strip = Number(getComputedStyle(sign).getPropertyValue("--strip")) + 3;
    return own.width && own.bottom > pad.top + strip && own.top < pad.bottom - strip;
  };
  return [
    ...all(".mapped > :is(#dice, #feels, #loud, #heard, #hint)").filter(liesOnTheMap),
    ...all("button:not(.tile), input").filter((each) => !isInView(each)),
    ...all("#pad, #frame").filter((each) => Math.min(each.clientWidth, each.clientHeight) < 150),
    ...all("img").filter((each) => each.complete && !each.naturalWidth),
    ...all("#prompt, .mapped #hint, #status, #latest, button:not(.tile)").filter(overflows),
  ].map((each) => each.outerHTML.slice(0, 120));
};

spy.until = async (condition) => {
  const deadline = performance.now() + 20000;
  while (!condition()) {
    if (performance.now() > deadline) throw new Error(`Never true: ${condition}. The page says: ${document.body.innerText}`);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
};
window.spy = spy;
