// The project of `xqpack init --bare` in the browser player.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Console } from "./console.js";
import { DESKTOP, Project, launchBrowser, openPage } from "./support.js";

const ENGLISH = 0;
const JAPANESE = 1;
const TITLE_FRAMES = 90;
const SAVING_FRAMES = 90;

const project = new Project();
for (const name of fs.readdirSync(project.folder)) {
  fs.rmSync(project.path(name), { recursive: true });
}
project.run("init", "--bare", "--source", "en", ".");
project.write("strings/game.yaml", "bare: true\nsource-language: en\nname: moon\ntitle: Moon\ncode: MOON\n");
project.write("strings/source/game.yaml", project.read("strings/source/game.yaml").replace('title\n  text: "My Game"', 'title\n  text: "Moon & Co"'));
project.run("build");
const browser = await launchBrowser();
after(() => browser.close());

test("a bare project plays in the visitor's language, under its own name and with a save of its own", async () => {
  const address = pathToFileURL(project.path("out/web/index.html")).href;
  assert.match(project.read("out/web/index.html"), />Moon &amp; Co<\/title>/);
  const { page, faults } = await openPage(browser, address, { ...DESKTOP, locale: "ja-JP" });
  const game = new Console(page.mainFrame(), project.read("out/moon.sym"));
  await page.goto(address);
  await game.attach();
  await game.run(TITLE_FRAMES);
  assert.equal(await game.word("text_language"), JAPANESE);
  assert.equal(await page.title(), "Moon & Co");
  assert.equal(await page.locator("#emblem").textContent(), "M");
  assert.equal(await page.locator("#download").getAttribute("download"), "moon.sfc");
  assert.equal(await page.locator("#download-save").getAttribute("download"), "moon.srm");
  assert.doesNotMatch(await page.locator("body").innerText(), /xiangqi|象|帥/i);

  await page.keyboard.press("ArrowRight");
  await game.until("English", async () => (await game.word("text_language")) === ENGLISH);
  await game.run(SAVING_FRAMES);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), ["xqpack-MOON/1/save-2"]);
  await page.reload();
  await game.attach();
  await game.run(TITLE_FRAMES);
  assert.equal(await game.word("text_language"), ENGLISH);

  await page.keyboard.press("Enter");
  await game.until("the conversation", async () => (await game.word("theatre_playing")) !== 0);
  assert.deepEqual(faults, []);
});
