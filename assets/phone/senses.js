// Sound, vibration and the screen reader's live region.
/** @import { Cue } from "./protocol.js" */
import { byId, make } from "./dom.js";

const CUE_GAP_SECONDS = 0.14;
const BUZZ_GAP_MS = 60;
const SENTENCES_KEPT = 12;

const audio = new AudioContext({ latencyHint: "interactive" });
/** @type {Map<string, AudioBuffer>} */
const sounds = new Map();

/** Browsers allow sound only after a touch, and take it away again when the phone locks. */
export function wakeSound() {
  // Or an iPhone's silent switch mutes the game.
  if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), { type: "playback" });
  if (audio.state !== "running") audio.resume();
}

/** All at the start, so that no request tells the network what was felt. @param {string[]} names */
export async function loadSounds(names) {
  for (const name of names.filter((each) => !sounds.has(each))) {
    try {
      const response = await fetch(`sounds/${name}.ogg`);
      if (!response.ok) return; // The link has gone stale.
      sounds.set(name, await audio.decodeAudioData(await response.arrayBuffer()));
    } catch {
      // An older Safari cannot decode Ogg, and ticks instead. After a drop, the next welcome tries again.
    }
  }
}

/** @param {Cue[]} cues */
export function playCues(cues) {
  const audible = audio.state === "running" ? cues.filter((cue) => cue.sound) : [];
  for (const [index, cue] of audible.entries()) play(cue, audio.currentTime + index * CUE_GAP_SECONDS);
  // A pattern alternates buzz and rest, and a second call would cut off the first.
  const pattern = cues.flatMap(({ buzz }) => (buzz.length % 2 ? [...buzz, BUZZ_GAP_MS] : buzz));
  if (pattern.length) navigator.vibrate?.(pattern);
}

/** @param {string} sentence */
export function announce(sentence) {
  const region = byId("spoken");
  region.append(make("p", {}, sentence));
  if (region.children.length > SENTENCES_KEPT) region.firstElementChild?.remove();
}

/** @param {Cue} cue @param {number} when */
function play({ sound, pan }, when) {
  const buffer = sounds.get(sound);
  const source = buffer ? new AudioBufferSourceNode(audio, { buffer }) : tick(sound);
  const volume = new GainNode(audio, { gain: buffer ? 1 : 0.15 });
  source.connect(volume).connect(new StereoPannerNode(audio, { pan })).connect(audio.destination);
  source.start(when);
  if (!buffer) source.stop(when + 0.05);
}

/** Each sound has a pitch of its own, whatever its take. @param {string} sound */
function tick(sound) {
  const letters = [...sound.replace(/-\d+$/, "")];
  const semitones = letters.reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 24;
  return new OscillatorNode(audio, { type: "triangle", frequency: 220 * 2 ** (semitones / 12) });
}
