// Draws tiles: the true cave for a DM or a Clairvoyant, and a player's own map.
/** @import { Board, BoardTile, Tile } from "./protocol.js" */
import { make, picture, setChildren } from "./dom.js";

const SIDES = ["up", "right", "down", "left"];

/** @type {WeakMap<HTMLElement, Board | null>} */
const drawn = new WeakMap();

/** Without a board it is emptied, so that a look leaves nothing in the page. @param {HTMLElement} element @param {Board | null} board */
export function showBoard(element, board) {
  if (drawn.get(element) === board) return;
  drawn.set(element, board);
  const { left = 0, top = 0, width = 1, height = 1, tiles = [] } = board ?? {};
  setNumbers(element, { left, top, columns: width, rows: height });
  setChildren(element, tiles, boardTile);
}

/** For the style sheet. @param {HTMLElement} element @param {Record<string, number>} numbers */
export function setNumbers(element, numbers) {
  for (const [name, number] of Object.entries(numbers)) element.style.setProperty(`--${name}`, `${number}`);
}

/** @param {BoardTile} tile */
function boardTile(tile) {
  const element = tile.press ? make("button", { type: "button", value: tile.press }) : make("div");
  if (!tile.press) element.setAttribute("role", "img");
  element.setAttribute("aria-label", tile.description);
  element.className = `tile ${tile.looks.join(" ")}`;
  setNumbers(element, { x: tile.x, y: tile.y });
  element.append(...layers(tile), ...tile.signs.map((sign) => picture(sign, `sign ${sign}`)));
  if (tile.count) element.append(make("b", { className: "count" }, `${tile.count}`));
  if (tile.press && tile.name) element.append(make("span", {}, tile.name));
  return element;
}

/** @param {Tile} tile */
export function layers({ open, art, pieces }) {
  const walls = SIDES.filter((side) => !open.includes(side)).map((side) => make("i", { className: `wall ${side}` }));
  const figures = pieces.map((piece) => picture(piece === "monster" ? piece : `explorer-${piece}`, piece));
  const feature = art ? [picture(art, "feature")] : [];
  return [...walls, ...feature, make("div", { className: "pieces" }, ...figures)];
}
