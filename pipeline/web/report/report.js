// The overflow report. Rows are made as they come into view, so that 10,000 strings open as fast as 100.
/* global loadAtlas, drawPage */

/** @typedef {object & {folded?: string}} Searched */
/** @typedef {{label: string, pages: ReportLine[][]}} ReportCase */
/** @typedef {{text: string, file: string, line: number, lines: number, spare: number, fallback?: string, fitting?: string[], cases: ReportCase[]}} ReportEntry */
/**
 * @typedef {{tag: string, name: string, draft: number, total: number, translated: number, review: number, glyphCount: number,
 *   textBytes: number, fontBytes: number, sizes?: number[][], entries: ReportEntry[], atlas: string, glyphs: number[][]}} ReportLanguage
 */
/**
 * @typedef {{source: string, context: string, note: string, group: string, box: number, file: string, line: number,
 *   speaker?: string, face?: string, character?: string}} ReportString
 */
/**
 * @typedef {{severity: string, kind: string, language: string, string: number, file: string, place: string, source: string,
 *   message: string, fix: string}} ReportFinding
 */
/** @typedef {{language: string, file: string, kind: string, search: string}} ReportFilter */

const NEAR_MISS = "near misses";
const NEAR_MISS_PIXELS = 6;
/** @type {Record<string, string>} */
const FITTING_LABELS = { hyphenation: "hyphenated", narrow: "narrow font", "narrow-menu": "narrow, as its menu is", short: "short wording" };
const ROWS_AT_A_TIME = 20;

/** @type {(id: string) => HTMLElement} */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {(id: string) => HTMLSelectElement} */
const control = (id) => /** @type {HTMLSelectElement} */ (part(id));

/**
 * @type {{bankSize: number, arrowSize: number, boxes: ReportBox[], strings: ReportString[], findings: ReportFinding[],
 *   languages: ReportLanguage[]}}
 */
const report = JSON.parse(part("report-data").textContent ?? "");
/** @type {Map<string, GlyphAtlas>} */
const atlases = new Map();
/** @type {IntersectionObserver | undefined} */
let listEnd;

/**
 * Strings become text nodes, so that no user's text is ever read as HTML.
 * @param {string} name a tag and its classes, as "p.note"
 * @param {...(Node | string | false | undefined)} children
 * @returns {HTMLElement}
 */
function make(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  element.className = classes.join(" ");
  element.append(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return element;
}

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
/** @type {(file: string) => string} */
const topicOf = (file) => file.slice(file.lastIndexOf("/") + 1);
/** @type {(text: string) => string} */
const folded = (text) => text.normalize("NFC").toLowerCase();

/**
 * Folds an item's texts when it is first searched, and keeps them for the next keystroke.
 * @type {(item: Searched, search: string, texts: () => (string | undefined)[]) => boolean}
 */
const holds = (item, search, texts) => !search || (item.folded ??= folded(texts().join("\n"))).includes(search);

/** @type {(number: number, language: ReportLanguage) => boolean} */
function isNearMiss(number, language) {
  const { spare, fallback, cases } = language.entries[number];
  return spare >= 0 && spare <= NEAR_MISS_PIXELS && cases.length > 0 && !fallback && !report.boxes[report.strings[number].box].pages;
}

/** @type {(number: number, language: ReportLanguage, shown: ReportCase) => HTMLElement} */
function casePictures(number, language, shown) {
  const shared = report.boxes[report.strings[number].box];
  const [width, height] = language.sizes?.[report.strings[number].box] ?? [shared.width, shared.height];
  const box = { ...shared, width, height };
  const entry = language.entries[number];
  const atlas = /** @type {GlyphAtlas} */ (atlases.get(language.tag));
  const pages = shown.pages.map((lines, index) => {
    const canvas = drawPage(atlas, box, lines, entry.lines, box.pages && index + 1 < shown.pages.length ? report.arrowSize : 0);
    canvas.setAttribute("role", "img");
    canvas.setAttribute("aria-label", entry.text);
    return Object.assign(canvas, { title: `${entry.text}\n${entry.file}:${entry.line}` });
  });
  return make("div", shown.label && make("div.place", shown.label), make("div.pages", ...pages));
}

/** @type {(cases: ReportCase[]) => ReportCase} */
function tightestCase(cases) {
  /** @type {(shown: ReportCase) => number[]} */
  const extent = (shown) => {
    const lines = shown.pages.flat();
    return [Math.max(0, ...lines.map((line) => line[2] - line[3])), lines.length, lines[lines.length - 1][2]];
  };
  return cases.reduce((worst, next) => {
    const known = extent(worst);
    return (extent(next).map((size, i) => size - known[i]).find(Boolean) ?? 0) > 0 ? next : worst;
  });
}

/** @type {(number: number, language: ReportLanguage) => HTMLElement} */
function languageCell(number, language) {
  const entry = language.entries[number];
  const caption = make("figcaption", make("strong", language.tag));
  if (entry.cases.length === 0) {
    return make("figure.cell", caption, make("p", make("span.badge.error", "cannot be laid out"), " ", entry.text));
  }
  if (entry.fallback) {
    caption.append(make("span.badge.warning", `shows ${entry.fallback}`));
  } else if (entry.spare < 0) {
    caption.append(make("span.badge.error", `${-entry.spare} px over`));
  } else if (!report.boxes[report.strings[number].box].pages) {
    caption.append(make(isNearMiss(number, language) ? "span.badge.warning" : "span", `${entry.spare} px left`));
  }
  caption.append(...(entry.fitting ?? []).map((step) => make("span.badge", FITTING_LABELS[step])));
  const tightest = tightestCase(entry.cases);
  const cell = make("figure.cell", caption, casePictures(number, language, tightest));
  // `xqpack serve` puts its Edit and Play buttons on the cells that have these.
  Object.assign(cell.dataset, { string: number, language: language.tag });
  if (entry.cases.length > 1) {
    const others = entry.cases.filter((other) => other !== tightest);
    const details = make("details", make("summary", counted(others.length, "other case")));
    details.addEventListener("toggle", () => details.append(...others.map((other) => casePictures(number, language, other))), { once: true });
    cell.append(details);
  }
  return cell;
}

/** @type {(text: string) => HTMLElement} */
const chinese = (text) => Object.assign(make("p.source", text), { lang: "zh-Hant" });

/** @type {(number: number) => HTMLElement} */
function sourceCell(number) {
  const string = report.strings[number];
  const box = report.boxes[string.box];
  return make(
    "div",
    string.speaker &&
      make("p.speaker", make(`span.seal.${string.speaker.split("-")[0]}`, string.character), `${string.speaker.replace("-", " ")}, ${string.face}`),
    chinese(string.source),
    string.context && make("p.note", `Context: ${string.context}`),
    string.note && make("p.note", string.note),
    make("p.place", `${string.file}:${string.line}`),
    box && make("p.place", `${box.name}, ${box.width}×${box.height} px`),
  );
}

/** @type {(finding: ReportFinding) => HTMLElement} */
function problemRow(finding) {
  const language = report.languages.find(({ tag }) => tag === finding.language);
  const has = finding.string >= 0;
  return make(
    `article.row.${finding.severity}`,
    has ? sourceCell(finding.string) : make("div", finding.source ? chinese(finding.source) : make("p.source", topicOf(finding.file))),
    make(
      "div",
      make("p", make(`span.badge.${finding.severity}`, `${finding.severity}: ${finding.kind}`), " ", make("span.place", finding.place)),
      make("p", finding.message),
      finding.fix && make("p.fix", make("strong", "Fix: "), finding.fix),
      has && language && languageCell(finding.string, language),
    ),
  );
}

/** @type {(number: number, languages: ReportLanguage[]) => HTMLElement} */
function stringRow(number, languages) {
  return make("article.row", sourceCell(number), make("div.cells", ...languages.map((language) => languageCell(number, language))));
}

/**
 * Shows the first rows and a button for more, which it gives back.
 * @template Item
 * @param {HTMLElement} section
 * @param {string} heading
 * @param {Item[]} items
 * @param {(item: Item, index: number) => HTMLElement} rowOf
 * @param {number} first how many to show at once
 * @returns {HTMLElement}
 */
function fillSection(section, heading, items, rowOf, first) {
  const more = make("button.more");
  let shown = 0;
  /** @type {(count: number) => void} */
  const show = (count) => {
    more.before(...items.slice(shown, shown + count).map((item, i) => rowOf(item, shown + i)));
    shown = Math.min(items.length, shown + count);
    more.textContent = `Show more (${(items.length - shown).toLocaleString("en")} left)`;
    more.hidden = shown === items.length;
  };
  more.addEventListener("click", () => show(ROWS_AT_A_TIME));
  section.replaceChildren(make("h2", heading, " ", make("small", items.length.toLocaleString("en"))), more);
  section.hidden = items.length === 0;
  show(first);
  return more;
}

/** @type {(number: number, languages: ReportLanguage[], filter: ReportFilter) => boolean} */
function stringMatches(number, languages, filter) {
  const string = report.strings[number];
  const { source, note, context, group, speaker, box, file } = string;
  return (
    (!filter.file || topicOf(file) === filter.file) &&
    (holds(string, filter.search, () => [source, note, context, group, speaker, report.boxes[box]?.name]) ||
      languages.some(({ entries }) => holds(entries[number], filter.search, () => [entries[number].text])))
  );
}

/** @type {(finding: ReportFinding, filter: ReportFilter) => boolean} */
function findingMatches(finding, filter) {
  return (
    (!filter.language || !finding.language || finding.language === filter.language) &&
    (!filter.kind || finding.kind === filter.kind) &&
    (((!filter.file || topicOf(finding.file) === filter.file) && holds(finding, filter.search, () => [finding.message, finding.source, finding.place])) ||
      (finding.string >= 0 && stringMatches(finding.string, report.languages.filter(({ tag }) => tag === finding.language), filter)))
  );
}

/** @type {(numbers: number[], languages: ReportLanguage[]) => void} */
function showStrings(numbers, languages) {
  const more = fillSection(part("strings"), "Strings", numbers, (number, index) => {
    const { file, group } = report.strings[number];
    const above = report.strings[numbers[index - 1]];
    const starts = !above || above.file !== file || above.group !== group;
    return make("div", starts && make("h3", topicOf(file), " ", make("small", group)), stringRow(number, languages));
  }, ROWS_AT_A_TIME);
  listEnd?.disconnect();
  listEnd = new IntersectionObserver((changes, observer) => {
    if (changes.some((change) => change.isIntersecting)) {
      more.click();
      // Observing it anew reports again if it is still in view.
      observer.unobserve(more);
      observer.observe(more);
    }
  }, { rootMargin: "600px" });
  listEnd.observe(more);
}

function showFiltered() {
  /** @type {ReportFilter} */
  const filter = { language: control("language").value, file: control("file").value, kind: control("kind").value, search: folded(control("search").value.trim()) };
  const languages = report.languages.filter(({ tag }) => !filter.language || tag === filter.language);
  const numbers = [...report.strings.keys()].filter((number) => stringMatches(number, languages, filter));
  const findings = report.findings.filter((finding) => findingMatches(finding, filter));
  const nearMisses = filter.kind && filter.kind !== NEAR_MISS ? [] : languages
    .flatMap((language) => numbers.filter((number) => isNearMiss(number, language)).map((number) => ({ number, language })))
    .sort((a, b) => a.language.entries[a.number].spare - b.language.entries[b.number].spare);

  fillSection(part("problems"), "Problems", findings, problemRow, ROWS_AT_A_TIME);
  fillSection(part("near-misses"), `Near misses: they fit, with ${NEAR_MISS_PIXELS} px or less to spare`, nearMisses,
    ({ number, language }) => stringRow(number, [language]), filter.kind ? ROWS_AT_A_TIME : 3);
  showStrings(filter.kind ? [] : numbers, languages);
  if (findings.length + nearMisses.length + (filter.kind ? 0 : numbers.length) === 0) {
    part("strings").replaceChildren(make("h2.soft", "Nothing matches these filters."));
    part("strings").hidden = false;
  }
  report.languages.forEach(({ tag }, i) => part("languages").children[i].setAttribute("aria-pressed", String(tag === filter.language)));
}

/** @type {(label: string, share: number, figure: string, state: string) => HTMLElement} */
function gauge(label, share, figure, state) {
  const fill = make("span.fill");
  fill.style.width = `${Math.min(100, 100 * share)}%`;
  return make(`span.gauge.${state}`, make("span", label), make("span", figure), make("span.bar", fill));
}

/** @type {(language: ReportLanguage) => HTMLElement} */
function languageCard(language) {
  /** @type {(label: string, bytes: number) => HTMLElement} */
  const bank = (label, bytes) =>
    gauge(label, bytes / report.bankSize, `${(bytes / 1024).toFixed(1)} of ${report.bankSize / 1024} KiB`, bytes > report.bankSize ? "error" : "used");
  const errors = report.findings.filter((finding) => finding.language === language.tag && finding.severity === "error").length;
  const card = make(
    "button.language",
    make("span.title", Object.assign(make("strong", language.name), { lang: language.tag }), make("span.place", language.tag),
      language.draft > 0 && make("span.badge", "draft"),
      errors > 0 && make("span.badge.error", counted(errors, "error")),
      language.review > 0 && make("span.badge.warning", `${language.review} to review`)),
    gauge("Translated", language.translated / Math.max(1, language.total), `${language.translated} of ${language.total}`, "fine"),
    bank("Text bank", language.textBytes),
    bank(counted(language.glyphCount, "glyph"), language.fontBytes),
  );
  card.addEventListener("click", () => {
    control("language").value = control("language").value === language.tag ? "" : language.tag;
    showFiltered();
  });
  return card;
}

function showVerdict() {
  const errors = report.findings.filter(({ severity }) => severity === "error").length;
  const warnings = report.findings.length - errors;
  part("verdict").className = errors > 0 ? "error" : warnings > 0 ? "warning" : "";
  part("verdict").textContent = errors > 0 ? `${counted(errors, "error")}, ${counted(warnings, "warning")}: the cartridge was not rebuilt`
    : warnings > 0 ? `No errors, ${counted(warnings, "warning")}`
    : `All ${counted(report.strings.length, "string")} fit, in ${counted(report.languages.length, "language")}`;
}

/** @type {(art: boolean) => void} */
function showView(art) {
  // The gallery's pictures are decoded only when it is first opened.
  part("art-view").append(art ? /** @type {HTMLTemplateElement} */ (part("art")).content : "");
  part("art-view").hidden = !art;
  part("text-view").hidden = art;
  part("show-art").setAttribute("aria-pressed", String(art));
  part("show-text").setAttribute("aria-pressed", String(!art));
}

async function startReport() {
  await Promise.all(report.languages.map(async ({ tag, atlas, glyphs }) => atlases.set(tag, await loadAtlas(atlas, glyphs))));
  /** @type {(values: string[]) => HTMLOptionElement[]} */
  const options = (values) => [...new Set(values)].sort().map((value) => new Option(value));
  control("language").append(...report.languages.map(({ name, tag }) => new Option(`${name} (${tag})`, tag)));
  control("file").append(...options([...report.strings, ...report.findings].map(({ file }) => topicOf(file))));
  control("kind").append(...options(report.findings.map(({ kind }) => kind)), new Option(NEAR_MISS));
  part("languages").append(...report.languages.map(languageCard));
  part("filters").addEventListener("submit", (event) => event.preventDefault());
  for (const id of ["language", "file", "kind", "search"]) {
    part(id).addEventListener("input", showFiltered);
  }
  part("zoom").addEventListener("input", () => document.documentElement.style.setProperty("--zoom", control("zoom").value));
  part("show-text").addEventListener("click", () => showView(false));
  part("show-art").addEventListener("click", () => showView(true));
  showVerdict();
  showFiltered();
  showView(location.hash === "#gallery");
}

startReport();
