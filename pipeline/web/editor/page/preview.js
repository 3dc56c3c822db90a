// Follows each keystroke with the badge, the findings and the screens. The server lays the text out with the code that
// builds the cartridge.
import { el, part, present, withCode } from "report/dom.js";
import { isFault, stepsOf, verdictOf } from "report/measure.js";
import { getPreview, getReview } from "./api.js";
import { draftOf, editOf, isGone, nameOf, project, remarksOn, row, textOf } from "./model.js";
import { paintScreens, showScreens } from "./screens.js";
import { answersTo } from "./switches.js";

/** @import {Finding, Preview} from "./api.js" */

const REVIEW_PAUSE_MS = 400;
let isWaiting = false;
let isOutdated = false;
let pause = 0;

/** @type {(preview: Preview, findings: Finding[]) => import("report/measure.js").Verdict} */
function badgeFor({ uses }, findings) {
  const fallback = uses[0]?.entry.fallback;
  if (project.isVariant && !textOf(row) && !findings.some(isFault)) {
    return { text: `As in ${nameOf(project.reference || project.source)}`, tone: "soft" };
  }
  if (!project.isVariant && (fallback || !textOf(row))) {
    return { text: fallback ? `Not translated, so the game shows ${fallback}` : "Not translated", tone: "soft" };
  }
  return verdictOf(uses, findings) ?? { text: row.isTerm ? "This term shows only within other strings" : "For the web page: any length fits", tone: "soft" };
}

/** @type {(preview: Preview, remarks: Finding[]) => void} `remarks` come from the checks that do not concern layout. */
function showFindings(preview, remarks) {
  const isNew = (/** @type {Finding} */ { message }) => !preview.findings.some((known) => message.startsWith(known.message));
  const findings = [...preview.findings, ...remarks.filter(isNew)].sort((a, b) => Number(isFault(b)) - Number(isFault(a)));
  const { text, tone } = badgeFor(preview, findings);
  Object.assign(part("room"), { textContent: text, className: `badge ${tone}` });
  const isOver = findings.some(({ kind }) => kind.startsWith("overflow"));
  const steps = [...new Set(preview.uses.flatMap(({ entry }) => stepsOf(entry)))];
  part("steps").replaceChildren(...present([steps.length > 0 && (isOver ? "Tried:" : "Made to fit:")]), ...steps.map((step) => el("span.badge.step", step)));
  part("offers").classList.toggle("over", isOver);
  part("findings").replaceChildren(...findings.map((finding) =>
    el(`li.${isFault(finding) ? "error" : "warning"}`, ...withCode(finding.message), el("small", ...withCode(finding.fix && `Fix: ${finding.fix}`)), ...answersTo(finding))));
}

async function showPreview() {
  const [asked, draft] = [row, draftOf(row)];
  const edit = { language: project.language, key: row.key, ...editOf(row), base: row.text };
  const preview = await getPreview(edit);
  const screens = await paintScreens(preview);
  if (asked !== row) {
    return;
  }
  showScreens(screens);
  // A saved text has been through every check. For a typed one the slow checks, such as spelling, wait for a pause.
  showFindings(preview, draft ? [] : remarksOn(row));
  if (draftOf(row) && !isOutdated) {
    pause = window.setTimeout(async () => {
      const remarks = await getReview(edit).catch(() => []);
      if (asked === row && draft === draftOf(row)) {
        showFindings(preview, remarks);
      }
    }, REVIEW_PAUSE_MS);
  }
}

/** One request is under way at a time; what is typed meanwhile goes into the next. */
export async function updatePreview() {
  part("pictures").hidden = part("standing").hidden = part("findings").hidden = isGone(row);
  clearTimeout(pause);
  isOutdated = true;
  if (isWaiting) {
    return;
  }
  isWaiting = true;
  while (isOutdated && !isGone(row)) {
    isOutdated = false;
    // The header says why.
    await showPreview().catch(() => Object.assign(part("room"), { textContent: "Not measured", className: "badge soft" }));
  }
  isWaiting = false;
}
