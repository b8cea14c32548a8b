// The page knows no rule. It sends what the finger does, and shows each state that the game sends back.
/** @import { State } from "./protocol.js" */
import { setNumbers, showBoard } from "./board.js";
import { abilitySheet, pick, pickAnother, showButtons } from "./buttons.js";
import { preload, showPad } from "./cave.js";
import { byId, make, picture, setArt, setChildren, setText } from "./dom.js";
import { joinAnswers, showJoin } from "./join.js";
import { Link } from "./link.js";
import { secondsOfTheLook } from "./look.js";
import { watchPad } from "./pad.js";
import { announce, loadSounds, playNotices, setMono, stayAwake, wakeSound } from "./senses.js";
import { noteControls, wasMeantForAnother } from "./steady.js";

const LONG_CAPTION = 110; // More than three lines hold, as after a capture.

const logSheet = /** @type {HTMLDialogElement} */ (byId("log-sheet"));
/** @type {State | null} */
let current = null;
let laidOutFor = "";

const link = new Link({
  welcomed({ sounds, pictures, mono }) {
    byId("offline").hidden = true;
    loadSounds(sounds);
    setMono(mono);
    preload(pictures);
    link.send({ do: "lift" }); // The drop may have cut a stroke short.
  },
  told(news) {
    const state = { ...current, ...news };
    const sentences = state.notices.map((notice) => notice.say).filter(Boolean);
    for (const part of /** @type {const} */ (["prompt", "advice"])) {
      if (state[part] && state[part] !== current?.[part] && !sentences.includes(state[part]))
        sentences.push(state[part]);
    }
    current = state;
    playNotices(state.notices);
    show();
    sentences.forEach(announce);
  },
  lost() {
    byId("offline").hidden = Boolean(byId("notice").dataset.code);
  },
  dismissed(code) {
    const reason = byId(`dismissed-${code}`);
    current = null;
    byId("offline").hidden = true;
    showScreen("notice");
    byId("notice").dataset.code = `${code}`;
    setText("notice-text", reason.textContent ?? "");
    setText("begin", reason.dataset.retry ?? "");
    byId("begin").hidden = !reason.dataset.retry;
    stayAwake(false);
  },
});

/** @param {string} screen */
function showScreen(screen) {
  if (document.body.dataset.screen === screen) return;
  document.body.dataset.screen = screen;
  byId("notice").hidden = screen !== "notice";
  byId("notice").dataset.code = "";
  byId("game").hidden = screen === "notice";
  abilitySheet.close();
  logSheet.close();
}

function show() {
  if (!current) return;
  const { you, screen, join, buttons } = current;
  const focused = document.activeElement;
  const looking = secondsOfTheLook(current, show);
  if (screen === "look" && !looking) link.deliver({ do: "looked" });
  const board = screen !== "look" || (looking && !document.hidden) ? current.board : null;
  showScreen(screen);
  showHeader(current);
  setArt("figure", screen === "play" || current.board ? "" : you?.color ? `explorer-${you.color}` : "monster");
  setText("headline", current.prompt);
  setText("advice", current.advice);
  document.body.classList.toggle("lists-seats", screen === "join" && !join);
  setText("latest", current.latest);
  byId("latest").classList.toggle("long", current.latest.length > LONG_CAPTION);
  setText("countdown", `${(screen === "look" ? looking : current.seconds) || ""}`);
  byId("latest").hidden = ["join", "look"].includes(screen);
  byId("join").hidden = byId("ability-help").hidden = byId("take-seat").hidden = !join;
  byId("stage").hidden = Boolean(join);
  byId("pad").hidden = screen !== "play";
  byId("frame").hidden = !board;
  byId("zoom").hidden = screen !== "dm" && !current.map;
  if (join) showJoin(join);
  if (screen === "play") showPad(current);
  const monsterWas = byId("board").querySelector(".monster");
  showBoard(byId("board"), board);
  if (!monsterWas?.isConnected) centreOnTheMonster();
  showButtons(current);
  // Or a screen reader would start again from the top when its button goes.
  if (focused && !focused.isConnected) byId("prompt").focus();
  const layout = JSON.stringify([screen, current.prompt, current.advice, buttons, current.finger]);
  if (layout !== laidOutFor) noteControls();
  laidOutFor = layout;
}

/** @param {State} state */
function showHeader({ you, status, summary, log }) {
  setArt("portrait", you?.color ? `explorer-${you.color}` : "monster");
  setText("you", you?.name || document.title);
  setChildren(byId("status"), status, ({ art, text, label }) => {
    const fact = make("span", {}, ...(art ? [picture(art)] : []), text);
    fact.setAttribute("role", "img");
    fact.setAttribute("aria-label", label);
    return fact;
  });
  setText("summary", summary);
  setChildren(byId("log"), [...log].reverse(), (sentence) => make("li", {}, sentence));
  byId("show-log").hidden = !summary;
}

function centreOnTheMonster() {
  byId("board").querySelector(".monster")?.scrollIntoView({ block: "center", inline: "center" });
}

/** @param {string | undefined} id */
function press(id) {
  const tiles = current?.map?.tiles ?? [];
  const isOffered = current?.buttons.some((each) => each.id === id && each.enabled);
  if (!current || !id || !(isOffered || tiles.some((tile) => tile.press === id))) return;
  link.deliver({ do: "press", id, at: current.at });
  abilitySheet.close();
}

watchPad(byId("pad"), {
  tap(at) {
    const tile = document.elementFromPoint(at.clientX, at.clientY)?.closest("button");
    if (!wasMeantForAnother(tile ?? byId("pad"), at)) press(current?.tap || tile?.value);
  },
  drag: (right, down) => current?.myTurn && link.send({ do: "drag", right, down, at: current.at }),
  lift: () => link.send({ do: "lift" }),
});
for (const touch of ["pointerup", "click"]) {
  addEventListener(touch, () => {
    wakeSound();
    stayAwake(!byId("notice").dataset.code);
  });
}
addEventListener("click", ({ target, detail }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (button?.closest("#board")) pick(button.value);
  else if (!(detail && button?.closest("#pad"))) press(button?.value); // The pad has its own taps.
});
document.addEventListener("visibilitychange", show);
// Older browsers have no container units.
new ResizeObserver(() => {
  setNumbers(byId("stage"), { width: byId("stage").clientWidth, height: byId("stage").clientHeight });
}).observe(byId("stage"));
addEventListener("resize", noteControls);

byId("begin").onclick = () => link.connect();
byId("show-log").onclick = () => logSheet.showModal();
byId("show-ability").onclick = () => byId("ability-buttons").children.length && abilitySheet.showModal();
byId("earlier").onclick = () => pickAnother(-1);
byId("later").onclick = () => pickAnother(1);
byId("zoom").onclick = () => {
  byId("zoom").setAttribute("aria-pressed", `${!byId("stage").classList.toggle("whole")}`);
  centreOnTheMonster();
};
byId("join").onsubmit = (event) => {
  event.preventDefault();
  link.deliver({ do: "join", ...joinAnswers() });
};

if (link.token) link.connect();
