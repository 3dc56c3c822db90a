// What the page keeps in the browser. The keys name no build, so a rebuilt cartridge finds its save.
import { game } from "rom/web/game.js";

const PREFIX = `${game.storage}/1/`;

/**
 * @param {string} name
 * @returns {string | null} Null also if the browser blocks storage.
 */
export function recall(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 * @returns {boolean} False if the browser blocks storage, or it is full.
 */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, value);
    return true;
  } catch {
    return false;
  }
}
