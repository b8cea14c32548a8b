// The Clairvoyant's look is timed here, so that a lost network neither takes it away nor makes it last.
/** @import { State } from "./protocol.js" */
import { recall, remember } from "./dom.js";

let timer = 0;

/**
 * The whole seconds that are left of it. It begins once the page is in view, and a reload does not begin it again.
 * @param {State} state
 * @param {() => void} tick Called when the answer has changed.
 */
export function secondsOfTheLook({ screen, seconds }, tick) {
  clearTimeout(timer);
  if (screen === "play" && recall("look")) remember("look", "");
  if (screen !== "look") return 0;
  if (!recall("look") && document.hidden) return seconds;
  if (!recall("look")) remember("look", `${Date.now() + seconds * 1000}`);
  const left = Math.max(0, Number(recall("look")) - Date.now());
  if (left) timer = setTimeout(tick, left % 1000 || 1000);
  return Math.ceil(left / 1000);
}
