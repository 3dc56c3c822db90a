// The disc beside the title, and the same as the tab's icon.
import { element } from "rom/web/dom.js";
import { game } from "rom/web/game.js";

/** @param {string} title A game without an emblem shows its first letter. */
export function showEmblem(title) {
  const letter = game.emblem || (title.match(/[\p{L}\p{N}]\p{M}*/u)?.[0] ?? "");
  const disc = element("emblem", HTMLElement);
  disc.textContent = letter;
  disc.lang = game.emblemLanguage || document.documentElement.lang;
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
    <circle cx="16" cy="16" r="15" fill="#f8e8c0" stroke="#c02818" stroke-width="2"/>
    <text x="16" y="23" font-size="19" text-anchor="middle" fill="#c02818">${letter}</text></svg>`;
  element("icon", HTMLLinkElement).href = `data:image/svg+xml,${encodeURIComponent(picture)}`;
}
