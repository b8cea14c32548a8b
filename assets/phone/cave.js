// Draws the pad: the tile under the finger, or in a cave with counts the player's own map, and the signs round it.
/** @import { State, Tile } from "./protocol.js" */
import { layers, setNumbers, showBoard } from "./board.js";
import { byId, make, picture, setArt, setChildren, setText } from "./dom.js";

/** Which cells of a 3 by 3 grid hold a pip. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/** @type {HTMLImageElement[]} */
const held = [];

/** Held from the start, so that a tile is whole as soon as it is felt. @param {string[]} pictures */
export function preload(pictures) {
  if (!held.length) held.push(...pictures.map((art) => picture(art)));
}

/** @param {number} number */
export function die(number) {
  const pips = [...(PIPS[number] ?? "")].map(Number).map((cell) => {
    const pip = make("i");
    pip.style.gridArea = `${Math.floor(cell / 3) + 1} / ${(cell % 3) + 1}`;
    return pip;
  });
  return make("span", { className: "die" }, ...pips);
}

/** @param {State} state */
export function showPad({ tile, map, finger, heard, dice, feelsLeft, loud, myTurn, tap, hint }) {
  const pad = byId("pad");
  const rolling = tap === "roll";
  pad.classList.toggle("mine", myTurn);
  pad.classList.toggle("rolling", rolling);
  pad.classList.toggle("mapped", Boolean(map));
  pad.toggleAttribute("data-tap", Boolean(tap));
  if (tap) pad.dataset.tap = tap;
  byId("tile").hidden = !tile;
  setText("tile-label", tile?.label ?? "");
  if (tile) {
    const { tip, ...felt } = tile;
    setChildren(byId("tile"), [felt], padTile);
    byId("tile").setAttribute("aria-label", felt.description);
    setNumbers(byId("tile"), { right: tip[0], down: tip[1] });
  }
  showBoard(byId("map"), map);
  if (finger) setNumbers(byId("map"), { "finger-x": finger[0], "finger-y": finger[1] });

  setChildren(byId("dice"), rolling ? [0] : dice, die);
  setText("feels", feelsLeft);
  setText("hint", hint);
  byId("loud").hidden = !loud;

  byId("heard").hidden = !heard;
  setArt("heard-art", heard?.art);
  setText("steps", `${heard?.steps || ""}`);
  byId("heard").setAttribute("aria-label", heard?.label ?? "");
  byId("heard").dataset.side = heard?.side ?? "";
  byId("heard").classList.toggle("old", Boolean(heard?.old));
}

/** A passage fades into the dark on each open side. @param {Tile & {draught: boolean}} tile */
function padTile(tile) {
  const passages = tile.open.map((side) => make("i", { className: `passage ${side}` }));
  const draught = tile.draught ? [make("img", { src: "draught.svg", alt: "", className: "draught" })] : [];
  return make("div", { className: "tile" }, ...passages, ...layers(tile), ...draught);
}
