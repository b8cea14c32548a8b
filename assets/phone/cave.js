// Draws the cave: the one tile on the pad, or the whole board for a DM or a Clairvoyant.
/** @import { Board, BoardTile, State, Tile } from "./protocol.js" */
import { byId, make, picture, setArt, setChildren, setText } from "./dom.js";

const COMPASS = Object.entries({ up: "north", right: "east", down: "south", left: "west" });
/** Which cells of a 3 by 3 grid hold a pip. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

const PAD_ART = "start exit jail lair spikes hole restart pit edge-north edge-east edge-south edge-west".split(" ");

/** Held from the start, so that a tile is whole as soon as it is felt. */
export const preloaded = PAD_ART.map((art) => picture(art));

/** @param {State} state */
export function showPad({ tile, heard, die, feels, loud, myTurn, tap, buttons }) {
  const pad = byId("pad");
  const rolling = tap === "roll";
  pad.classList.toggle("mine", myTurn);
  pad.classList.toggle("rolling", rolling);
  byId("tile").hidden = !tile;
  setText("tile-label", tile?.label ?? "");
  if (tile) {
    const { tip, monster, ...place } = tile;
    const felt = monster ? { ...place, art: "monster", pieces: [] } : place;
    setChildren(byId("tile"), [felt], padTile);
    byId("tile").setAttribute("aria-label", describe(felt));
    byId("tile").style.setProperty("--right", `${tip[0]}`);
    byId("tile").style.setProperty("--down", `${tip[1]}`);
  }

  byId("die").hidden = !rolling && !(myTurn && die);
  setChildren(byId("die"), [...(PIPS[rolling ? 0 : die] ?? "")].map(Number), (cell) => {
    const pip = make("i");
    pip.style.gridArea = `${Math.floor(cell / 3) + 1} / ${(cell % 3) + 1}`;
    return pip;
  });
  setText("feels", myTurn && die && !rolling ? `${feels || "No"} ${feels === 1 ? "feel" : "feels"} left` : "");
  const feeling = buttons.some(({ group }) => group === "way");
  const tapped = buttons.find(({ id }) => id === tap);
  setText("hint", tapped ? `Tap to ${tapped.label.toLowerCase()}` : feeling ? "Drag to feel" : "");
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
  element.setAttribute("aria-label", `${tile.name}: ${describe(tile)}`);
  element.className = "tile";
  element.style.gridArea = `${tile.y + 1} / ${tile.x + 1}`;
  element.append(...layers(tile));
  if (tile.press) element.append(make("span", {}, tile.name));
  return element;
}

/** @param {Tile} tile */
function layers({ open, art, pieces = [] }) {
  const walls = COMPASS.filter(([side]) => !open.includes(side)).map(([, name]) => picture(`edge-${name}`, "wall"));
  const figures = pieces.map((piece) => picture(piece === "monster" ? piece : `explorer-${piece}`));
  const feature = art && !art.startsWith("floor") ? [picture(art, "feature")] : [];
  return [...walls, ...feature, make("div", { className: "pieces" }, ...figures)];
}

/** @param {Tile} tile */
function describe({ open, label, pieces = [] }) {
  const ways = COMPASS.filter(([side]) => open.includes(side)).map(([, name]) => name);
  return [label, ...pieces, ...(ways.length ? [`open ${ways.join(", ")}`] : [])].join(", ");
}
