// Shows the view that the address names, and keeps the address in step with the filters.
import { changed, linkTo, wanted } from "report/address.js";
import { findings, languageOf, languages, staging, strings, topicOf } from "report/data.js";
import { control, el, part, present } from "report/dom.js";
import { forgetRows, scrollDownTo } from "report/lazy.js";
import { languageCards, showVerdict } from "report/overview.js";
import { screensView } from "report/screens_view.js";
import { scriptView } from "report/script_view.js";
import { FITTED, NEAR_MISS, stringsView } from "report/strings_view.js";

const FILTERS = ["language", "file", "kind", "search", "zoom"];
const SCROLL_PAUSE_MS = 150;

function galleryView() {
  const gallery = el("div", document.importNode(/** @type {HTMLTemplateElement} */ (part("art")).content, true));
  for (const image of gallery.querySelectorAll("img")) {
    image.src = /** @type {HTMLAnchorElement} */ (image.parentElement).href = staging.data.art[image.alt];
  }
  return [gallery];
}

/** @type {Record<string, (() => import("report/dom.js").Child[]) | undefined>} */
const VIEWS = {
  strings: () => {
    const chosen = languageOf(wanted("language"));
    return [!wanted("string") && !wanted("finding") && languageCards(), ...stringsView(chosen ? [chosen] : languages)];
  },
  screens: screensView,
  script: scriptView,
  gallery: galleryView,
};

function showView() {
  const asked = location.hash === "#gallery" ? "gallery" : wanted("view");
  const view = Object.hasOwn(VIEWS, asked) ? asked : "strings";
  Object.assign(document.body.dataset, { view, zoom: wanted("zoom") || (wanted("finding") || (wanted("string") && wanted("language")) ? "large" : "small") });
  for (const name of Object.keys(VIEWS)) {
    Object.assign(part(`show-${name}`), { href: linkTo({ view: name === "strings" ? "" : name }), ariaCurrent: name === view ? "page" : null });
  }
  FILTERS.filter((id) => control(id).value !== wanted(id)).forEach((id) => (control(id).value = wanted(id)));
  const focused = part("view").contains(document.activeElement) && document.activeElement;
  forgetRows();
  part("view").replaceChildren(...present(VIEWS[view]?.() ?? []));
  if (focused) {
    (document.getElementById(focused.id) ?? part("view")).focus({ preventScroll: true });
  }
  scrollDownTo(history.state?.top ?? 0);
}

/** @param {string} id */
function followFilter(id) {
  const leaves = id === "language" || id === "zoom" ? {} : { string: "", finding: "" };
  // A search's letters are not each a step back.
  history[id === "search" && wanted("search") ? "replaceState" : "pushState"](null, "", changed({ [id]: control(id).value, ...leaves }));
  showView();
}

/** @type {(values: string[]) => HTMLOptionElement[]} */
const options = (values) => [...new Set(values)].sort().map((value) => new Option(value));
control("language").append(...languages.map(({ name, tag }) => new Option(`${name} (${tag})`, tag)));
control("file").append(...options([...strings, ...findings].map(({ file }) => topicOf(file))));
control("kind").append(...options(findings.map(({ kind }) => kind)), new Option(NEAR_MISS), new Option(FITTED));
FILTERS.forEach((id) => part(id).addEventListener("input", () => followFilter(id)));
part("filters").addEventListener("submit", (event) => event.preventDefault());
part("skip").addEventListener("click", () => part("view").focus());

// The browser would restore the place before its rows are there.
history.scrollRestoration = "manual";
let pause = 0;
addEventListener("scroll", () => {
  clearTimeout(pause);
  pause = window.setTimeout(() => history.replaceState({ top: scrollY }, ""), SCROLL_PAUSE_MS);
});
addEventListener("hashchange", showView);
document.body.classList.toggle("framed", window.parent !== window);
showVerdict();
showView();
