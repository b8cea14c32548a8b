// Runs before the page. It notes what the page does, and can spoil its connection as a network would.
const spy = { sent: 0, state: null, sockets: [], losing: "", buzzes: [], sounds: 0, delays: [], said: "", decoded: 0 };
const drags = new Map();
let touch = 0;

addEventListener("pointermove", (event) => (touch = event.timeStamp), true);
navigator.vibrate = (pattern) => spy.buzzes.push(pattern);
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...when) {
  spy.sounds++;
  start.apply(this, when);
};

const decode = AudioContext.prototype.decodeAudioData;
AudioContext.prototype.decodeAudioData = function (bytes) {
  return decode.call(this, bytes).finally(() => spy.decoded++);
};

addEventListener("DOMContentLoaded", () => {
  const region = document.querySelector("[aria-live]");
  new MutationObserver(() => (spy.said += region.innerHTML)).observe(region, { childList: true });
});

window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    spy.sockets.push(this);
    spy.losing = "";
    spy.state = null;
    this.addEventListener("message", (event) => {
      if (spy.losing) return event.stopImmediatePropagation();
      const message = JSON.parse(event.data);
      if (message.type === "welcome") spy.welcome = message;
      if (message.type === "state") spy.state = message;
    });
    // After the page's own listener, which starts the sound and changes the picture.
    queueMicrotask(() =>
      this.addEventListener("message", () => {
        for (const [n, { touched, sent }] of drags) {
          if (n > spy.state?.ack) continue;
          spy.delays.push({ whole: performance.now() - touched, beforeSending: sent - touched });
          drags.delete(n);
        }
      }),
    );
  }

  send(text) {
    const intent = JSON.parse(text);
    spy.sent = Math.max(spy.sent, intent.n ?? 0);
    if (intent.do === "drag") drags.set(intent.n, { touched: touch, sent: performance.now() });
    if (spy.losing !== "everything") super.send(text);
  }
};

spy.until = async (condition) => {
  const deadline = performance.now() + 15000;
  while (!condition()) {
    if (performance.now() > deadline) throw new Error(`Never true: ${condition}. The page says: ${document.body.innerText}`);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
};
window.spy = spy;
