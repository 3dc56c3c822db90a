// Shows the page's own words, from strings/, in the visitor's language.
import { element, elements, embeddedFile } from "rom/web/dom.js";
import { showEmblem } from "rom/web/emblem.js";
import { recall, remember } from "rom/web/storage.js";

/** @typedef {{tag: string, name: string, direction: string, words: Record<string, string>}} Language */

/** @type {Language[]} */
const languages = JSON.parse(await embeddedFile("words.json").text());

/**
 * A tag's likely forms, from the narrowest: sr-ME gives sr-Latn-ME, sr-Latn and sr.
 * @param {string} tag
 */
function likelyForms(tag) {
  try {
    const { language, script, region } = new Intl.Locale(tag).maximize();
    return [`${language}-${script}-${region}`, `${language}-${script}`, language];
  } catch {
    return [];
  }
}

/** @param {string} tag */
function nearestLanguage(tag) {
  const exact = languages.find((language) => language.tag === tag);
  const near = likelyForms(tag).map((form) => languages.find((language) => likelyForms(language.tag).includes(form)));
  return exact ?? near.find(Boolean);
}

const wishes = [recall("language") ?? "", ...navigator.languages, "en"];
let current = wishes.map(nearestLanguage).find(Boolean) ?? languages[0];

export const pageLanguage = () => current.tag;

/** @param {string} id Of an entry in strings/source/web.yaml. */
export const word = (id) => current.words[id] ?? id;

function showWords() {
  document.documentElement.lang = current.tag;
  document.documentElement.dir = current.direction;
  showEmblem(word("title"));
  for (const target of elements("[data-word]")) {
    say(target, target.dataset.word ?? "");
  }
  for (const target of elements("[data-label]")) {
    target.setAttribute("aria-label", word(target.dataset.label ?? ""));
  }
}

/**
 * @param {HTMLElement} target
 * @param {string} id
 */
export function say(target, id) {
  target.dataset.word = id;
  target.textContent = word(id);
}

export function offerLanguages() {
  const menu = element("language", HTMLSelectElement);
  menu.append(...languages.map(({ name, tag }) => new Option(name, tag, false, tag === current.tag)));
  menu.addEventListener("change", () => {
    current = languages[menu.selectedIndex];
    remember("language", current.tag);
    showWords();
  });
  showWords();
}
