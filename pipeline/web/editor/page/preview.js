// Shows the text in the console's own pixels. The server lays it out with the code that builds the cartridge.
import { getPreview } from "./api.js";
import { causeOf, counted, make, notify, part } from "./dom.js";
import { draftOf, isGone, project, remarksOn, row, textOf } from "./model.js";

/** @typedef {import("./api.js").Preview} Preview */

const LARGEST_ZOOM = 3;
const PICTURE_BORDERS = 4;
const SHARE_OF_HEIGHT = 0.42;
let isWaiting = false;
let isOutdated = false;

/**
 * @param {Preview} preview
 * @returns {[text: string, tone: string]}
 */
function describeRoom({ cases, caseCount, language, findings }) {
  if (!row.box) {
    return [row.isTerm ? "This term shows only within other strings" : "For the web page: any length fits", "soft"];
  }
  if (cases.length === 0) {
    return ["Cannot be laid out", "error"];
  }
  if (language !== project.language) {
    return [`Not translated, so the game shows ${language}`, "soft"];
  }
  const { spare, pages } = cases[0];
  const among = caseCount > 1 ? `, in the tightest of ${caseCount} cases` : "";
  if (spare < 0) {
    return [`${-spare} px over${among}`, "error"];
  }
  if (findings.some(({ kind }) => kind.startsWith("overflow"))) {
    return ["Does not fit", "error"];
  }
  return [`${row.box.pages ? `${counted(pages.length, "page")}, ` : ""}${spare} px left${among}`, ""];
}

/**
 * @param {Preview} preview
 * @param {string} text What it pictures. More may have been typed since.
 */
function showPreview(preview, text) {
  [part("room").textContent, part("room").className] = describeRoom(preview);
  // By the box and not by the picture, so that the zoom stays the same while a text grows past its edge.
  const { width: boxWidth, height: boxHeight } = row.box ?? { width: 1, height: 1 };
  const room = { width: part("pictures").clientWidth - PICTURE_BORDERS, height: innerHeight * SHARE_OF_HEIGHT };
  const fits = Math.floor(Math.min(room.width / boxWidth, room.height / boxHeight));
  const zoom = Math.max(1, Math.min(LARGEST_ZOOM, fits));
  part("pictures").replaceChildren(...preview.cases.map(({ label, pages }) =>
    make("figure", {}, ...(label ? [make("figcaption", {}, label)] : []), ...pages.map(({ picture, width, height }) =>
      make("img", { src: picture, decoding: "sync", width: width * zoom, height: height * zoom, alt: text })))));

  // A saved text has been through every check, and not only those of the layout.
  part("findings").replaceChildren(...(draftOf(row) ? preview.findings : remarksOn(row)).map(({ severity, message, fix }) =>
    make("li", { className: severity }, message, make("small", {}, fix && `Fix: ${fix}`))));
}

/** One request is under way at a time; what is typed meanwhile goes into the next. */
export async function updatePreview() {
  part("preview").hidden = part("findings").hidden = isGone(row);
  isOutdated = true;
  if (isWaiting) {
    return;
  }
  isWaiting = true;
  while (isOutdated && !isGone(row)) {
    isOutdated = false;
    const asked = row;
    const text = textOf(row);
    try {
      const preview = await getPreview({ language: project.language, key: row.key, text, base: row.text });
      if (asked === row) {
        showPreview(preview, text);
      }
    } catch (error) {
      notify(causeOf(error), true);
    }
  }
  isWaiting = false;
}
