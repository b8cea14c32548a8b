// Sound, vibration, staying awake, and the screen reader's live region.
/** @import { Notice, Sound } from "./protocol.js" */
import { byId, make } from "./dom.js";

const GAP_SECONDS = 0.14;
const BUZZ_GAP_MS = 60;
const SENTENCES_KEPT = 12;

const audio = new AudioContext({ latencyHint: "interactive" });
/** @type {Map<string, AudioBuffer>} */
const sounds = new Map();
/** @type {AudioScheduledSourceNode[]} */
let breeze = [];
let format = "ogg";
let isMono = false;
const video = document.body.appendChild(make("video", { className: "unseen", playsInline: true, ariaHidden: "true" }));

const offerSound = () => (byId("wake-sound").hidden = audio.state === "running");
audio.onstatechange = offerSound;
offerSound();

/** Browsers allow sound only after a touch, and take it away again when the phone locks. */
export function wakeSound() {
  // Or an iPhone's silent switch mutes the game.
  if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), { type: "playback" });
  if (audio.state !== "running") audio.resume();
}

/** All at the start, so that no request tells the network what was felt. @param {string[]} names @returns {Promise<void>} */
export async function loadSounds(names) {
  for (const name of names.filter((each) => !sounds.has(each))) {
    try {
      const response = await fetch(`sounds/${name}.${format}`);
      if (!response.ok) return; // The link has gone stale.
      sounds.set(name, await audio.decodeAudioData(await response.arrayBuffer()));
    } catch (error) {
      // After a drop, the next welcome tries again. Until then, a sound that is missing is a plain note.
      if (error instanceof TypeError || format === "wav" || sounds.size) return;
      format = "wav"; // An iPhone before iOS 18.4 cannot decode Ogg.
      return loadSounds(names);
    }
  }
}

/**
 * A page on plain http has no Wake Lock, but most phones stay awake for a video with a sound track.
 * This one is black and silent. It can begin only after a touch.
 * @param {boolean} awake
 */
export function stayAwake(awake) {
  if (!awake) return video.pause();
  if (!video.srcObject) {
    const canvas = make("canvas", { width: 16, height: 16 });
    const stream = canvas.captureStream?.();
    const paint = () => canvas.getContext("2d")?.fillRect(0, 0, 16, 16);
    stream?.addTrack(audio.createMediaStreamDestination().stream.getAudioTracks()[0]);
    video.srcObject = stream ?? null;
    paint();
    setInterval(paint, 1000);
  }
  if (video.paused) video.play().catch(() => {});
}

/** @param {Notice[]} notices */
export function playNotices(notices) {
  let when = audio.currentTime;
  for (const notice of audio.state === "running" ? notices : []) {
    for (const sound of notice.sounds) play(sound, when);
    if (notice.sounds.length) when += GAP_SECONDS;
    if (!notice.breeze.length) continue;
    for (const earlier of breeze) earlier.stop(); // It told of the tile before.
    breeze = notice.breeze.map((sound, index) => play(sound, when + index * GAP_SECONDS));
  }
  // A pattern alternates buzz and rest, and a second call would cut off the first.
  const pattern = notices.flatMap(({ buzz }) => (buzz.length % 2 ? [...buzz, BUZZ_GAP_MS] : buzz));
  if (pattern.length) navigator.vibrate?.(pattern);
}

/** @param {string} sentence */
export function announce(sentence) {
  const region = byId("spoken");
  region.append(make("p", {}, sentence));
  if (region.children.length > SENTENCES_KEPT) region.firstElementChild?.remove();
}

/** For one ear, east and west each add a sound of their own. @param {boolean} mono */
export function setMono(mono) {
  isMono = mono;
}

/** @param {Sound} sound @param {number} when @returns {AudioScheduledSourceNode} */
function play({ name, pan, pitch }, when) {
  if (isMono && pan) play({ name: pan > 0 ? "ui/east" : "ui/west", pan: 0, pitch: 1 }, when);
  const buffer = sounds.get(name);
  const source = buffer ? new AudioBufferSourceNode(audio, { buffer, playbackRate: pitch }) : tick(name, pitch);
  const volume = new GainNode(audio, { gain: buffer ? 1 : 0.15 });
  source
    .connect(volume)
    .connect(new StereoPannerNode(audio, { pan: isMono ? 0 : pan }))
    .connect(audio.destination);
  source.start(when);
  if (!buffer) source.stop(when + 0.05);
  return source;
}

/** Each sound has a note of its own. @param {string} name @param {number} pitch */
function tick(name, pitch) {
  const semitones = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 24;
  return new OscillatorNode(audio, { type: "triangle", frequency: 220 * pitch * 2 ** (semitones / 12) });
}
