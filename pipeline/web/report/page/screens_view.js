// A wall of all screens in one language; one screen in all languages; or each state of one screen in one language.
import { changed, linkTo, wanted } from "report/address.js";
import { heading, screenOf } from "report/cells.js";
import { findingsOn, grouped, languageOf, languages, staging, strings, usualLanguage } from "report/data.js";
import { counted, el, make } from "report/dom.js";
import { longList } from "report/lazy.js";
import { isFault } from "report/measure.js";

/**
 * @import {Language} from "report/data.js"
 * @import {Child} from "report/dom.js"
 * @import {Place} from "report/staging.js"
 */

/** @type {(place: Place, language: Language) => boolean} */
const isFaulty = ({ string }, language) => findingsOn(string, language).some(isFault);

/** @type {(places: Place[]) => Place[]} One of each set of texts, in the order of the source. */
const statesOf = (places) => [...grouped(places, (place) => `${place.stage} ${staging.textsOf(place)}`).values()]
  .map(([first]) => first).sort((a, b) => a.string - b.string);

/** @type {(places: Place[]) => Place} The first string of the box that has the most. */
const typicalOf = (places) => [...grouped(places, ({ string }) => String(strings[string].box)).values()]
  .reduce((most, some) => (some.length > most.length ? some : most)).reduce((first, place) => (place.string < first.string ? place : first));

/** @type {(place: Place, language: Language, ...caption: Child[]) => HTMLElement} */
const tile = (place, language, ...caption) => el("figure", screenOf(place, language, true), el("figcaption", ...caption));

/** @type {(screens: Map<string, Place[]>, language: Language) => Child[]} */
function wall(screens, language) {
  return [heading(`Screens in ${language.name}`, screens.size), el("p.hint", "Click a text to go to it, or a screen's name to see it in every language."),
    el("div.wall", ...[...screens].map(([screen, places]) => {
      const faulty = places.filter((place) => isFaulty(place, language));
      const place = faulty[0] ?? typicalOf(places);
      return tile(place, language,
        make("a", { className: "title", href: linkTo({ view: "screens", screen, language: "", with: strings[place.string].key }) }, staging.titleOf(place)),
        faulty.length > 0 && el("span.badge.error", counted(faulty.length, "problem")),
        make("a", { href: linkTo({ view: "screens", screen, language: language.tag }) }, counted(places.length, "string")));
    }))];
}

/** @type {(places: Place[]) => Child[]} */
function inEveryLanguage(places) {
  const ordered = [...places].sort((a, b) => a.string - b.string);
  const at = Math.max(0, ordered.findIndex(({ string }) => strings[string].key === wanted("with")));
  /** @type {(index: number) => string} */
  const linkToNth = (index) => changed({ with: strings[ordered[(index + ordered.length) % ordered.length].string].key });
  const choice = make("select", { id: "with", ariaLabel: "The string that it shows", onchange: () => (location.hash = linkToNth(choice.selectedIndex)) },
    ...ordered.map(({ string }, i) => new Option(usualLanguage.entries[string].text.replace(/<\/?em>/g, ""), "", false, i === at)));
  return [
    el("p.stepper", make("a", { id: "earlier", className: "button", href: linkToNth(at - 1) }, "Previous"), choice,
      make("a", { id: "later", className: "button", href: linkToNth(at + 1) }, "Next")),
    el("div.wall", ...languages.map((language) => tile(ordered[at], language, make("strong", { lang: language.tag }, language.name),
      isFaulty(ordered[at], language) && el("span.badge.error", "problem"))))];
}

/** @returns {Child[]} */
export function screensView() {
  const screens = grouped(staging.places, staging.screenOf);
  const [places, language] = [screens.get(wanted("screen")), languageOf(wanted("language"))];
  if (!places) {
    return wall(screens, language ?? usualLanguage);
  }
  return [make("a", { className: "back", href: linkTo({ view: "screens" }) }, "← All screens"), el("h2", staging.titleOf(places[0])),
    ...(language ? [longList("div.wall", statesOf(places), (place) => tile(place, language,
      make("a", { href: changed({ language: "", with: strings[place.string].key }) }, "In every language")))] : inEveryLanguage(places))];
}
