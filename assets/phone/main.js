// The page knows no rule. It sends what the finger does, and shows each state that the game sends back.
/** @import { Button, State } from "./protocol.js" */
import { preload, showBoard, showPad } from "./cave.js";
import { byId, make, setArt, setChildren, setText } from "./dom.js";
import { joinAnswers, showJoin } from "./join.js";
import { Link } from "./link.js";
import { watchPad } from "./pad.js";
import { announce, loadSounds, playNotices, wakeSound } from "./senses.js";

const abilitySheet = /** @type {HTMLDialogElement} */ (byId("ability-sheet"));
const logSheet = /** @type {HTMLDialogElement} */ (byId("log-sheet"));
/** @type {State | null} */
let current = null;

const link = new Link({
  welcomed({ sounds, pictures }) {
    byId("offline").hidden = byId("next-cave").hidden = true;
    loadSounds(sounds);
    preload(pictures);
    link.send({ do: "lift" }); // The drop may have cut a stroke short.
  },
  told(state) {
    playNotices(state.notices);
    show(state);
    const sentences = state.notices.map((notice) => notice.say).filter(Boolean);
    if (state.prompt !== current?.prompt && !sentences.includes(state.prompt)) sentences.push(state.prompt);
    sentences.forEach(announce);
    current = state;
  },
  lost() {
    byId("offline").hidden = false;
  },
  dismissed(code) {
    const reason = byId(`dismissed-${code}`);
    byId("offline").hidden = true;
    byId("next-cave").hidden = !(code === 4000 && current?.screen === "over");
    if (!byId("next-cave").hidden) return; // The result stays up.
    showScreen("notice");
    setText("notice-text", reason.textContent ?? "");
    setText("begin", reason.dataset.retry ?? "");
    byId("begin").hidden = !reason.dataset.retry;
  },
});

/** @param {string} screen */
function showScreen(screen) {
  if (document.body.dataset.screen === screen) return;
  document.body.dataset.screen = screen;
  byId("notice").hidden = screen !== "notice";
  byId("game").hidden = screen === "notice";
  abilitySheet.close();
  logSheet.close();
}

/** @param {State} state */
function show(state) {
  const { you, screen, join, board } = state;
  const focused = document.activeElement;
  showScreen(screen);
  const portrait = you?.color ? `explorer-${you.color}` : "monster";
  setArt("portrait", portrait);
  setArt("figure", screen === "play" || join || board ? "" : portrait);
  setText("you", you?.name || document.title);
  setText("status", state.status);
  setText("prompt", state.prompt);
  setText("latest", state.latest);
  setChildren(byId("log"), [...state.log].reverse(), (sentence) => make("li", {}, sentence));
  byId("show-log").hidden = !state.log.length;
  byId("latest").hidden = screen !== "play" && screen !== "dm";
  byId("join").hidden = byId("ability-help").hidden = byId("take-seat").hidden = !join;
  byId("stage").hidden = Boolean(join);
  byId("pad").hidden = byId("ways").hidden = screen !== "play";
  byId("board").hidden = !board;
  if (join) showJoin(join);
  if (screen === "play") showPad(state);
  // A look that is over leaves nothing in the page.
  showBoard(board ?? { width: 1, height: 1, tiles: [] });
  showButtons(state);
  // Or a screen reader would start again from the top when its button goes.
  if (focused && !focused.isConnected) byId("prompt").focus();
}

/** @param {State} state */
function showButtons({ buttons, ability, join }) {
  // An ability is two presses away, so that no slip spends it, except when the monster is about to move.
  const urgent = buttons.some(({ id }) => id === "pass");
  const abilities = buttons.filter(({ group }) => group === "ability" && !urgent);
  const others = buttons.filter((button) => button.group !== "way" && !abilities.includes(button));
  /** @param {Button} button */
  const draw = ({ id, label, group }) => {
    const quiet = join || id === "leave" || id === "pass" || group === "tile";
    return make("button", { type: "button", value: id, className: quiet ? "" : "main" }, label);
  };
  setChildren(byId("buttons"), others, draw);
  setChildren(byId("ability-buttons"), abilities, draw);
  for (const way of byId("ways").querySelectorAll("button")) {
    way.setAttribute("aria-disabled", `${!buttons.some(({ id }) => id === way.value)}`);
  }
  byId("show-ability").hidden = !abilities.length;
  byId("show-ability").setAttribute("aria-label", ability?.label ?? "");
  setArt("ability-art", ability?.art);
  setText("uses", `×${ability?.uses}`);
  setText("ability-name", ability?.name ?? "");
  if (!abilities.length) abilitySheet.close();
}

/** @param {string | undefined} id */
function press(id) {
  if (!current?.buttons.some((button) => button.id === id)) return;
  link.deliver({ do: "press", id, at: current.at });
  abilitySheet.close();
}

watchPad(byId("pad"), {
  tap: () => press(current?.tap),
  drag: (right, down) => current?.myTurn && link.send({ do: "drag", right, down, at: current.at }),
  lift: () => link.send({ do: "lift" }),
});
addEventListener("pointerup", wakeSound);
addEventListener("click", ({ target }) => {
  wakeSound();
  if (target instanceof Element) press(target.closest("button")?.value);
});
byId("begin").onclick = byId("next-cave").onclick = () => link.connect();
byId("show-ability").onclick = () => abilitySheet.showModal();
byId("show-log").onclick = () => logSheet.showModal();
byId("join").onsubmit = (event) => {
  event.preventDefault();
  link.deliver({ do: "join", ...joinAnswers() });
};

if (link.token) link.connect();
