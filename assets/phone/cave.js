// Draws the cave: the one tile on the pad, or the whole board for a DM or a Clairvoyant.
/** @import { Board, BoardTile, State, Tile } from "./protocol.js" */
import { byId, make, picture, setArt, setChildren, setText } from "./dom.js";

const SIDES = ["up", "right", "down", "left"];
/** Which cells of a 3 by 3 grid hold a pip. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/** @type {HTMLImageElement[]} */
const held = [];

/** Held from the start, so that a tile is whole as soon as it is felt. @param {string[]} pictures */
export function preload(pictures) {
  if (!held.length) held.push(...pictures.map((art) => picture(art)));
}

/** @param {State} state */
export function showPad({ tile, heard, die, feelsLeft, loud, myTurn, tap, hint }) {
  const pad = byId("pad");
  const rolling = tap === "roll";
  pad.classList.toggle("mine", myTurn);
  pad.classList.toggle("rolling", rolling);
  byId("tile").hidden = !tile;
  setText("tile-label", tile?.label ?? "");
  if (tile) {
    const { tip, ...felt } = tile;
    setChildren(byId("tile"), [felt], padTile);
    byId("tile").setAttribute("aria-label", felt.description);
    byId("tile").style.setProperty("--right", `${tip[0]}`);
    byId("tile").style.setProperty("--down", `${tip[1]}`);
  }

  byId("die").hidden = !rolling && !(myTurn && die);
  setChildren(byId("die"), [...(PIPS[rolling ? 0 : die] ?? "")].map(Number), (cell) => {
    const pip = make("i");
    pip.style.gridArea = `${Math.floor(cell / 3) + 1} / ${(cell % 3) + 1}`;
    return pip;
  });
  setText("feels", feelsLeft);
  setText("hint", hint);
  byId("loud").hidden = !loud;

  setArt("heard", heard?.art);
  byId("heard").setAttribute("alt", heard?.label ?? "");
  byId("heard").dataset.side = heard?.side ?? "";
}

/** @param {Board} board */
export function showBoard({ width, height, tiles }) {
  byId("board").style.setProperty("--columns", `${width}`);
  byId("board").style.setProperty("--rows", `${height}`);
  setChildren(byId("board"), tiles, boardTile);
}

/** A passage fades into the dark on each open side. @param {Tile} tile */
function padTile(tile) {
  const passages = tile.open.map((side) => make("i", { className: `passage ${side}` }));
  return make("div", { className: "tile" }, ...passages, ...layers(tile));
}

/** @param {BoardTile} tile */
function boardTile(tile) {
  const element = tile.press ? make("button", { value: tile.press }) : make("div");
  if (!tile.press) element.setAttribute("role", "img");
  element.setAttribute("aria-label", tile.description);
  element.className = "tile";
  element.style.gridArea = `${tile.y + 1} / ${tile.x + 1}`;
  element.append(...layers(tile));
  if (tile.press) element.append(make("span", {}, tile.name));
  return element;
}

/** @param {Tile} tile */
function layers({ open, art, pieces }) {
  const walls = SIDES.filter((side) => !open.includes(side)).map((side) => make("i", { className: `wall ${side}` }));
  const figures = pieces.map((piece) => picture(piece === "monster" ? piece : `explorer-${piece}`));
  const feature = art ? [picture(art, "feature")] : [];
  return [...walls, ...feature, make("div", { className: "pieces" }, ...figures)];
}
