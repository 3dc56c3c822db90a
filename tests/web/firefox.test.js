// The editor and the report in Firefox, which Playwright cannot drive as Debian builds it.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { DESKTOP, PATIENCE_MS, Project, browserPath, typedText } from "./support.js";

const project = new Project().withTrialStrings();
const server = await project.serve();
const browser = await puppeteer.launch({ browser: "firefox", executablePath: browserPath("firefox-esr", "XQ_FIREFOX"),
  defaultViewport: DESKTOP.viewport, timeout: PATIENCE_MS });
const [page] = await browser.pages();
page.setDefaultTimeout(PATIENCE_MS);
/** @type {string[]} */
const faults = [];
page.on("pageerror", (error) => void faults.push(String(error)));

/** @type {(selector: string, text: string) => Promise<unknown>} */
const shows = (selector, text) => page.waitForFunction((within, wanted) => document.querySelector(within)?.textContent?.includes(wanted), {}, selector, text);

/** @param {import("puppeteer-core").KeyInput} key */
async function pressWithControl(key) {
  await page.keyboard.down("Control");
  await page.keyboard.press(key);
  await page.keyboard.up("Control");
}

/** @type {(text: string) => Promise<string>} A digest of its pixels, as Firefox marks each site's PNG files differently. */
async function pictureOf(text) {
  const canvas = await page.waitForSelector(`canvas[aria-label="${text}"][width="256"]`);
  const pixels = await canvas?.evaluate((one) => /** @type {HTMLCanvasElement} */ (one).getContext("2d")?.getImageData(0, 0, 256, 224).data.join());
  assert.ok(pixels);
  return createHash("sha1").update(pixels).digest("hex");
}

after(async () => {
  await browser.close();
  assert.equal(await server.stop(), 0);
  assert.deepEqual(faults, []);
});

test("a text with a chip is typed and saved, and the report pictures it as the editor did", async () => {
  await page.goto(server.address);
  await shows("#verdict", "Built");
  await page.type("#search", "試驗{piece}");
  await page.keyboard.press("Enter");
  await shows("#source", "試驗{piece}");
  await page.keyboard.press("Backspace");
  assert.equal(await page.evaluate(typedText), "A ");
  await page.keyboard.type("big ");
  await page.keyboard.press("F7");
  const typed = await pictureOf("A big {piece}");
  await pressWithControl("s");
  await shows("#notice", "Saved.");
  assert.match(project.read("strings/en/trial.yaml"), /: "?A big \{piece\}/);

  await page.goto(`${pathToFileURL(project.path("out/report/index.html")).href}#language=en&search=big+{piece}&file=trial.yaml`);
  await shows("#strings", "A big");
  await page.$eval("#strings", (strings) => strings.scrollIntoView());
  assert.equal(await pictureOf("A big {piece}"), typed);
});
