// How the build went, and how far each language is.
import { changed, wanted } from "report/address.js";
import { findings, languages, report } from "report/data.js";
import { counted, el, make, part } from "report/dom.js";

/** @type {(label: string, share: number, figure: string, state: string) => HTMLElement} */
function gauge(label, share, figure, state) {
  const fill = el("span.fill");
  fill.style.width = `${Math.min(100, 100 * share)}%`;
  return el(`span.gauge.${state}`, el("span", label), el("span", figure), el("span.bar", fill));
}

/** @type {(language: import("report/data.js").Language) => HTMLElement} */
function languageCard({ tag, name, draft, review, translated, total, textBytes, fontBytes, glyphCount }) {
  const errors = findings.filter(({ language, severity }) => language === tag && severity === "error").length;
  // Neither bank can lend to the other, so the fuller one counts.
  const [isChosen, used, room] = [tag === wanted("language"), Math.max(textBytes, fontBytes), report.bankSize];
  const title = `Text ${(textBytes / 1024).toFixed(1)} KiB; ${counted(glyphCount, "glyph")} ${(fontBytes / 1024).toFixed(1)} KiB`;
  return make("a", { id: `card-${tag}`, className: "language", href: changed({ language: isChosen ? "" : tag }), ariaCurrent: isChosen ? "true" : null, title },
    el("span.title", make("strong", { lang: tag }, name), el("span.place", tag), draft > 0 && el("span.badge", "draft"),
      errors > 0 && el("span.badge.error", counted(errors, "error")), review > 0 && el("span.badge.warning", `${review} to review`)),
    gauge("Sentences", translated / Math.max(1, total), `${translated} of ${total}`, "fine"),
    gauge(textBytes > fontBytes ? "Text bank" : "Font bank", used / room, `${(used / 1024).toFixed(0)} of ${room / 1024} KiB`, used > room ? "error" : "used"));
}

export const languageCards = () => make("nav", { id: "languages", ariaLabel: "Languages" }, ...languages.map(languageCard));

export function showVerdict() {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const warnings = findings.length - errors;
  part("verdict").className = `badge ${errors > 0 ? "error" : warnings > 0 ? "warning" : "fine"}`;
  part("verdict").textContent = errors > 0 ? `Not built: ${counted(errors, "error")}, ${counted(warnings, "warning")}`
    : warnings > 0 ? `No errors, ${counted(warnings, "warning")}`
    : `Every text fits, in ${counted(languages.length, "language")}`;
}
