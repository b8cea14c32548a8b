// What the game sends. Only the type checker reads this file.

/**
 * A board or a map that is the same as in the last state is left out.
 * @typedef {object} State
 * @property {"state"} type
 * @property {number} ack The last intent that the game has dealt with.
 * @property {string} at Names this moment, so that a late press does nothing.
 * @property {"join" | "wait" | "play" | "look" | "dm" | "over"} screen
 * @property {{name: string, color: string} | null} you
 * @property {{name: string, label: string, art: string, uses: number} | null} ability
 * @property {{art: string, text: string, label: string}[]} status
 * @property {string} summary How things stand, in words.
 * @property {string} prompt
 * @property {string} advice
 * @property {string} latest What has just happened, the most urgent thing first.
 * @property {string} hint
 * @property {boolean} myTurn
 * @property {number[]} dice
 * @property {number} seconds Left to stop the monster, or for a look.
 * @property {string} feelsLeft
 * @property {boolean} loud
 * @property {Button[]} buttons
 * @property {string} tap The button that a tap on the pad presses.
 * @property {(Tile & {label: string, draught: boolean, tip: [number, number]}) | null} tile
 * @property {{art: string, side: string, label: string, old: boolean, steps: number} | null} heard
 * @property {Notice[]} notices
 * @property {string[]} log
 * @property {Join | null} join
 * @property {Board | null} board The true cave.
 * @property {Board | null} map What this player knows of it.
 * @property {[number, number] | null} finger On that map.
 */

/** @typedef {{type: "welcome", token: string, ack: number, sounds: string[], pictures: string[], mono: boolean}} Welcome */
/** @typedef {{id: string, label: string, enabled: boolean, pips: number, group: "main" | "die" | "way" | "ability" | "tile"}} Button */
/** @typedef {{name: string, pan: number, pitch: number}} Sound */
/** @typedef {{say: string, sounds: Sound[], breeze: Sound[], buzz: number[]}} Notice */
/** @typedef {{open: string[], description: string, art: string, pieces: string[]}} Tile */
/** @typedef {Tile & {x: number, y: number, name: string, press: string, looks: string[], signs: string[], count?: number}} BoardTile */
/** @typedef {{left: number, top: number, width: number, height: number, tiles: BoardTile[]}} Board */
/** @typedef {{id: string, label: string, free: boolean, help?: string}} Choice */
/** @typedef {{colors: Choice[], abilities: Choice[], color: string, ability: string}} Join */

export {};
