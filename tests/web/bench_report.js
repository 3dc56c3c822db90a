// Measures how soon the report of 10,000 strings opens, and answers a search.
import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { DESKTOP, Project, launchBrowser, openPage } from "./support.js";

const ADDED = 9200;
const SEARCHED = "Day 4217";
/** @type {Record<string, string>} */
const SENTENCES = {
  source: "第#天，天氣很好，大家一起出去玩。",
  "zh-Hans": "第#天，天气很好，大家一起出去玩。",
  en: "Day # was sunny, and everyone went out to play.",
  ja: "#日目はいい天気で、みんなで遊びに行きました。",
  ko: "#일째는 날씨가 좋아서 다 함께 놀러 갔어요.",
  vi: "Ngày # trời đẹp, mọi người cùng đi chơi.",
};

const project = new Project();
const numbers = Array.from({ length: ADDED }, (_, number) => number);
for (const [folder, sentence] of Object.entries(SENTENCES)) {
  project.write(`strings/${folder}/many.yaml`, numbers.map((number) => {
    const [source, text] = [SENTENCES.source, sentence].map((words) => words.replace("#", String(number)));
    return folder === "source" ? `- id: many-${number}\n  box: banner\n  text: ${source}\n` : `${source}: ${text}\n`;
  }).join(""));
}
try {
  project.run("build");
} catch {
  // No cartridge holds so much, but the report is written all the same.
}

const report = project.path("out/report/index.html");
const browser = await launchBrowser();
const { page } = await openPage(browser, "file:", DESKTOP);
const nextFrame = () => page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
await page.goto(pathToFileURL(report).href);
await nextFrame();
const opened = await page.evaluate(() => performance.now());

let slowest = 0;
await page.locator("#search").focus();
for (const letter of SEARCHED) {
  const start = performance.now();
  await page.keyboard.type(letter);
  await nextFrame();
  slowest = Math.max(slowest, performance.now() - start);
}
await page.locator("#strings").getByText("第4217天").first().waitFor();
const megabytes = (fs.statSync(report).size / 1e6).toFixed(1);
console.log(`${megabytes} MB; shown after ${opened.toFixed(0)} ms; slowest keystroke of a search ${slowest.toFixed(0)} ms`);
await browser.close();
