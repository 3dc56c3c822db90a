// The page of `xqpack diff`, opened from disk.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { DESKTOP, PHONE, Project, launchBrowser, openPage } from "./support.js";

const TOO_LONG = "Far too many words. ".repeat(5).trim();
const [old, project] = [new Project(), new Project()];
for (const one of [old, project]) {
  one.write("strings/source/trial.yaml", "- {box: banner, text: 壞了}\n- {box: banner, text: 好了}\n");
}
old.write("strings/en/trial.yaml", `壞了: Fine\n好了: ${TOO_LONG}\n`);
project.write("strings/en/trial.yaml", `壞了: ${TOO_LONG}\n好了: <video>\n`);
project.write("strings/ko/title.yaml", project.read("strings/ko/title.yaml").replace("눌러서 시작", "시작"));
project.run("diff", old.folder);
const address = pathToFileURL(project.path("out/diff/index.html")).href;
const browser = await launchBrowser();
const { page, faults } = await openPage(browser, "file:", DESKTOP);

after(async () => {
  await browser.close();
  assert.deepEqual(faults, []);
});

test("findings come first, and each change is on its screen before and after", async () => {
  await page.goto(address);
  assert.deepEqual(await page.locator("h2").allInnerTexts(), ["New findings 2", "Mended findings 1", "Banks 2", "Strings 3"]);
  const screens = page.locator(".change").first().locator("canvas[width='256']");
  await screens.nth(1).waitFor();
  const [before, now] = await screens.evaluateAll((all) => all.map((canvas) => /** @type {HTMLCanvasElement} */ (canvas).toDataURL()));
  assert.notEqual(before, now);
  assert.equal(await page.locator("video").count(), 0);
});

test("a filter is in the address", async () => {
  await page.locator("#language").selectOption("ko");
  await page.reload();
  assert.deepEqual(await page.locator("h2").allInnerTexts(), ["Banks 1", "Strings 1"]);
});

test("it fits a phone", async () => {
  await page.setViewportSize(PHONE.viewport);
  await page.goto(`${address}#cause=text`);
  await page.locator("h2", { hasText: "Strings 3" }).waitFor();
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});
