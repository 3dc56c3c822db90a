// The report of a build with errors, opened from disk.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { DESKTOP, PHONE, Project, launchBrowser, openPage } from "./support.js";

const FAULT_PAPER = [0xff, 0x8a, 0x80];
const project = new Project().withTrialStrings();
project.write("strings/source/faults.yaml", "- {box: banner, text: 太長}\n- {box: banner, text: 缺字}\n");
project.write("strings/en/faults.yaml", `太長: ${"Far too many words. ".repeat(5).trim()}\n缺字: Lacks \u{1F9E9}\n`);
project.write("strings/source/picnic.yaml", `
- {character: cat, name: 小花, about: A kitten., portrait: red-horse}
- scene: picnic
  backdrop: chapter-2
  lines:
    - {speaker: cat, face: sleepy, text: 要吃嗎？, hop: cat, choice: [{answer: 要吃, remember: ate, lines: [{text: 吃光了。, leave: cat}]}, {answer: 不吃}]}
    - {if: ate, then: [{text: 好飽。, stop: true}], else: [好餓。]}
`);
assert.throws(() => project.run("build"), { status: 1 });
const address = pathToFileURL(project.path("out/report/index.html")).href;
const browser = await launchBrowser();
const { page, faults } = await openPage(browser, "file:", DESKTOP);

/** @type {(selector: string, hasText: string | RegExp) => Promise<void>} */
const shows = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
/** @type {(view: Record<string, string>) => Promise<unknown>} */
const open = (view) => page.goto(`${address}#${new URLSearchParams(view)}`);

/** @type {(name: string) => Promise<boolean>} Whether the screen that pictures this text has a mark. */
async function isMarked(name) {
  const canvas = page.getByRole("img", { name }).first();
  await canvas.scrollIntoViewIfNeeded();
  await canvas.and(page.locator("[width='256']")).waitFor();
  return canvas.evaluate((element, paper) => {
    const { data } = /** @type {HTMLCanvasElement} */ (element).getContext("2d")?.getImageData(0, 0, 256, 224) ?? { data: [] };
    return data.some((_, i) => i % 4 === 0 && paper.every((level, channel) => data[i + channel] === level));
  }, FAULT_PAPER);
}

after(async () => {
  await browser.close();
  assert.deepEqual(faults, []);
});

test("each fault is marked on its screen, in the measure of its finding", async () => {
  await open({ language: "en", kind: "overflow-lines" });
  assert.ok(await isMarked("Far too many"));
  const over = /so it is (\d+ lines? over)/.exec(await page.locator(".finding").innerText())?.[1];
  assert.equal(await page.locator(".cell .badge").first().innerText(), over);
  await open({ language: "en", search: "missing-glyph" });
  assert.ok(await isMarked("Lacks"));
  await open({ language: "en", search: "First trial" });
  assert.ok(!(await isMarked("First trial")));
  assert.equal(await page.title(), "Report · xqpack");
});

test("a filter, a finding and a string each have an address", async () => {
  await open({});
  await page.locator("#language").selectOption("en");
  await page.locator("#search").fill("太長");
  await page.reload();
  assert.equal(await page.locator("#search").inputValue(), "太長");
  await page.getByRole("link", { name: "error: overflow-lines" }).click();
  await page.reload();
  await shows(".back ~ .row .finding", "lines");
  await page.getByRole("link", { name: "strings/source/faults.yaml:1" }).click();
  await page.reload();
  assert.deepEqual(await page.locator(".about .wording").allInnerTexts(), ["太長"]);
  await page.goBack();
  await page.goBack();
  await shows("#problems", "overflow-lines");
});

test("whatever is shown can be found, with its own place and as text", async () => {
  await open({ language: "ko", search: "我叫小豆" });
  await shows("#strings h3", /^Chapter 1: \p{Script=Hangul}/u);
  await shows("#strings h4", "Before the game");
  await shows(".cell .place", /^strings\/ko\/story\.yaml:\d+$/);
  const korean = await page.locator(".cell .wording").first().textContent();
  assert.ok(project.read("strings/ko/story.yaml").includes(korean ?? "?"));
  await open({ file: "web.yaml", search: "全螢幕" });
  await shows(".cell .place", "strings/en/web.yaml");
  await open({ language: "en", file: "trial.yaml", search: "A Horse" });
  await shows(".about", "試驗");
});

test("a reload keeps the place in a list, and another filter shows its top", async () => {
  await open({ language: "en", file: "story.yaml" });
  await page.waitForFunction(() => (scrollTo(0, 4000), history.state?.top === 4000), null, { polling: 250 });
  await page.reload();
  assert.equal(await page.evaluate(() => scrollY), 4000);
  await page.locator("#file").selectOption("rules.yaml");
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test("the wall leads to a screen in every language, and a text in it to its string, by keyboard alone", async () => {
  await open({ view: "screens" });
  await page.getByRole("link", { name: "Hall", exact: true }).press("Enter");
  await shows("h2", /^Hall$/);
  assert.equal(await page.locator(".wall .screen").count(), await page.locator("#language option").count() - 1);
  const first = await page.locator("#with").evaluate((select) => /** @type {HTMLSelectElement} */ (select).selectedIndex);
  await page.locator("#later").press("Enter");
  await page.waitForFunction((before) => /** @type {HTMLSelectElement} */ (document.getElementById("with")).selectedIndex === before + 1, first);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await shows(".about", "小兵故事");
});

test("a string that several screens use shows each", async () => {
  await open({ language: "en", search: "ended-checkmate" });
  await shows("figcaption", "Xiangqi");
  await shows("figcaption", "Result");
});

test("a chapter reads as a script", async () => {
  await open({ view: "script", language: "en" });
  await shows("article h2", "Chapter 1: ");
  const line = page.locator(".line", { hasText: "今天來報到" });
  assert.equal(await line.locator("img.portrait").count(), 1);
  assert.match(await line.locator(".cell .wording").innerText(), new RegExp(await line.locator(".who strong").innerText()));
});

test("a scene's directions, answers and branches read in order, beside the stage of the line that has the focus", async () => {
  await open({ view: "script", language: "zh-Hant" });
  await page.getByRole("link", { name: "Picnic" }).press("Enter");
  await shows(".cast", "小花A kitten.");
  await page.keyboard.press("End");
  await shows(".original", "好餓");
  const read = await page.locator("article :is(.directions, .original, .condition)").evaluateAll((all) =>
    all.map((one) => `${one.closest(".set-in") ? "  " : ""}${one.textContent}`));
  assert.deepEqual(read, ["Backdrop: chapter-2.小花 comes on.小花 hops.", "要吃嗎？", "要吃", "  The story remembers “ate”.", "  小花 leaves.", "  吃光了。", "不吃",
    "If the story remembers “ate”", "  好飽。", "  The scene ends here.", "Unless the story remembers “ate”", "  好餓。"]);
  assert.equal(await page.locator(".line img.portrait").count(), 1, "a borrowed portrait shows");
  await page.locator(".line", { hasText: "吃光了" }).getByRole("link").focus();
  await page.locator("#stage").getByRole("img", { name: "吃光了。" }).waitFor();
});

test("on a phone the first problem is in sight, zoom works, and no view is cut off", async () => {
  const phone = (await openPage(browser, "file:", PHONE)).page;
  await phone.goto(address);
  assert.ok(((await phone.locator("#problems .row").first().boundingBox())?.y ?? Infinity) < PHONE.viewport.height * 2 / 3);
  await phone.locator("#zoom").selectOption("3");
  assert.equal((await phone.locator(".screen").first().boundingBox())?.width, 3 * 256);
  for (const view of ["Strings", "Screens", "Script", "Gallery"]) {
    await phone.getByRole("link", { name: view, exact: true }).click();
    await phone.locator(`body[data-view=${view.toLowerCase()}]`).waitFor();
    assert.equal(await phone.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width, view);
  }
  assert.ok(await phone.getByAltText("title", { exact: true }).evaluate((image) => /** @type {HTMLImageElement} */ (image).decode().then(() => true)));
});
