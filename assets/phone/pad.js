// Turns one finger into taps and strokes. Only motion counts, so a stroke may begin anywhere.

const PIXELS_A_TILE = 90;
const TAP_PIXELS = 10;
const DRAG_EVERY_MS = 14;
const LONGEST_DRAG = 3;

/**
 * @param {HTMLElement} pad
 * @param {{tap: (at: PointerEvent) => void, drag: (right: number, down: number) => void, lift: () => void}} listener
 */
export function watchPad(pad, listener) {
  /** Where the finger was last reported. @type {{id: number, x: number, y: number, at: number} | null} */
  let finger = null;
  let tracing = false;

  /** @param {PointerEvent} event */
  function report(event) {
    if (!finger) return;
    const [right, down] = [event.clientX - finger.x, event.clientY - finger.y];
    const distance = Math.hypot(right, down);
    if (distance === 0 || (!tracing && distance < TAP_PIXELS)) return;
    const scale = Math.min(1 / PIXELS_A_TILE, LONGEST_DRAG / (distance + 1));
    tracing = true;
    finger = { id: finger.id, x: event.clientX, y: event.clientY, at: event.timeStamp };
    listener.drag(right * scale, down * scale);
  }

  /** @param {PointerEvent} event */
  function end(event) {
    if (event.pointerId !== finger?.id) return;
    const lifted = event.type === "pointerup";
    if (lifted) report(event);
    if (tracing) listener.lift();
    else if (lifted) listener.tap(event);
    finger = null;
  }

  pad.onpointerdown = (event) => {
    if (finger && !event.isPrimary) return;
    pad.setPointerCapture(event.pointerId);
    finger = { id: event.pointerId, x: event.clientX, y: event.clientY, at: 0 };
    tracing = false;
  };
  pad.onpointermove = (event) => {
    if (event.pointerId === finger?.id && event.timeStamp - finger.at >= DRAG_EVERY_MS) report(event);
  };
  pad.onpointerup = pad.onpointercancel = end;
  // Or a quick stroke counts as a fling, and the browser spends the next tap on stopping it.
  pad.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  // Or an iPhone pulls the page down to reload it.
  pad.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  pad.oncontextmenu = (event) => event.preventDefault();
}
