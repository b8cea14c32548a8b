// The buttons under the stage. Each one that presses something has that action's id as its value.
/** @import { Button, State } from "./protocol.js" */
import { die } from "./cave.js";
import { byId, make, setArt, setChildren, setText } from "./dom.js";

export const abilitySheet = /** @type {HTMLDialogElement} */ (byId("ability-sheet"));
/** Where the monster can go. One is picked first, since a tile may be smaller than a finger. @type {Button[]} */
let targets = [];
let picked = "";

/** @param {State} state */
export function showButtons({ buttons, ability, join }) {
  /** @param {string[]} groups */
  const of = (...groups) => buttons.filter(({ group }) => groups.includes(group));
  /** @param {Button} button */
  const draw = ({ id, label, enabled, pips }) => {
    const quiet = join || ["leave", "pass", "climb", "dm"].includes(id) || pips;
    const button = make(
      "button",
      { type: "button", value: id, className: quiet ? "" : "main" },
      pips ? die(pips) : label,
    );
    if (pips) button.setAttribute("aria-label", label);
    button.setAttribute("aria-disabled", `${!enabled}`);
    return button;
  };
  setChildren(byId("buttons"), of("main", "die"), draw);
  for (const way of byId("ways").querySelectorAll("button")) {
    way.setAttribute("aria-disabled", `${!buttons.some(({ id }) => id === way.value)}`);
  }
  byId("ways").hidden = document.body.dataset.screen !== "play" || buttons.some(({ id }) => id === "pass");

  // An ability is two presses away, so that no slip spends it.
  setChildren(byId("ability-buttons"), of("ability"), draw);
  byId("show-ability").hidden = !ability;
  byId("show-ability").setAttribute("aria-disabled", `${!of("ability").length}`);
  byId("show-ability").setAttribute("aria-label", ability?.label ?? "");
  setArt("ability-art", ability?.art);
  setText("uses", `×${ability?.uses}`);
  setText("ability-name", ability?.name ?? "");
  if (!of("ability").length) abilitySheet.close();

  targets = of("tile");
  byId("prowl").hidden = !targets.length;
  if (!targets.some(({ id }) => id === picked)) picked = targets[0]?.id ?? "";
  pick(picked);
}

/** @param {string | undefined} id */
export function pick(id) {
  const target = targets.find((each) => each.id === id);
  if (!target) return;
  byId("go").setAttribute("value", target.id);
  setText("go", target.label);
  for (const tile of byId("board").querySelectorAll("button")) {
    tile.classList.toggle("picked", tile.value === id);
    if (tile.value === id && id !== picked) tile.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  picked = target.id;
}

/** @param {number} by */
export function pickAnother(by) {
  pick(targets[(targets.findIndex(({ id }) => id === picked) + by + targets.length) % targets.length]?.id);
}
