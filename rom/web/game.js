// Which game the page plays, from strings/game.yaml.
import { embeddedFile } from "rom/web/dom.js";

/**
 * `name` is for its files, `code` marks its saves, and `storage` starts its keys in the browser.
 * @type {{name: string, code: string, storage: string, emblem: string, emblemLanguage: string}}
 */
export const game = JSON.parse(await embeddedFile("game.json").text());
