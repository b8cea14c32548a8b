// A tap is for the control that its player saw. One that lands where another control has just been does nothing.

const REACTION_MS = 400;

/** @typedef {{meaning: string, box: DOMRect}} Control */
/** @type {Control[]} */
let shown = [];
/** @type {(Control & {goneAt: number})[]} */
let gone = [];
let touchedAt = 0;

/** @param {Element} control */
const meaningOf = (control) =>
  control.matches("#pad") ? `pad ${control.getAttribute("data-tap")}` : `${control.id} ${control.textContent}`;

/** After anything that may have changed the controls, or moved them. */
export function noteControls() {
  const now = [...document.querySelectorAll("button:not([aria-disabled=true]), #pad[data-tap], .choice")]
    .map((control) => ({ meaning: meaningOf(control), box: control.getBoundingClientRect() }))
    .filter(({ box }) => box.width);
  /** @param {Control} old */
  const stays = (old) =>
    now.some(({ meaning, box }) => meaning === old.meaning && box.x === old.box.x && box.y === old.box.y);
  const goneAt = performance.now();
  gone = gone.filter((old) => old.goneAt > Math.min(touchedAt, goneAt - REACTION_MS) - REACTION_MS).slice(-99);
  gone.push(...shown.filter((old) => !stays(old)).map((old) => ({ ...old, goneAt })));
  shown = now;
}

/** @param {Element} control @param {{clientX: number, clientY: number}} at */
export function wasMeantForAnother(control, { clientX: x, clientY: y }) {
  return gone.some(
    ({ meaning, box, goneAt }) =>
      goneAt > touchedAt - REACTION_MS &&
      meaning !== meaningOf(control) &&
      x >= box.left &&
      x <= box.right &&
      y >= box.top &&
      y <= box.bottom,
  );
}

addEventListener("pointerdown", ({ timeStamp }) => (touchedAt = timeStamp), true);
addEventListener(
  "click",
  (event) => {
    const control = event.target instanceof Element && event.target.closest("button, .choice");
    // A key's click has no `detail`, and goes by the focus.
    if (!control || !event.detail || !wasMeantForAnother(control, event)) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);
