// The story view of `xqpack serve`, and an entry's other fields. The tests follow one another on one page.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import YAML from "yaml";
import { Console } from "./console.js";
import { PHONE, Project, holdRequests, launchBrowser, openRoutedPage, typedText } from "./support.js";

const SOURCE_FILE = "strings/source/trial-story.yaml";
const FILE = "strings/en/trial-story.yaml";
const TYPED = "<img src=x>: #排練";
const project = new Project().withTrialStrings();
const server = await project.serve();
const browser = await launchBrowser();
const { page, faults } = await openRoutedPage(browser, server.address);

/** @type {(selector: string, hasText: string | RegExp) => Promise<void>} */
const shows = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
/** @type {(name: string | RegExp) => import("playwright-core").Locator} */
const button = (name) => page.locator("#editor").getByRole("button", { name, exact: true });
/** @type {(hasText: string) => import("playwright-core").Locator} */
const item = (hasText) => page.locator("#board .item", { hasText });
const source = () => YAML.parse(project.read(SOURCE_FILE));

/** @type {(action: () => Promise<unknown>, notice: string) => Promise<void>} Waits for the page's word on it. */
async function done(action, notice) {
  await page.locator("#notice").evaluate((line) => line.replaceChildren());
  await action();
  await shows("#notice", notice);
}

after(async () => {
  await browser.close();
  assert.equal(await server.stop(), 0);
  assert.deepEqual(faults, []);
});

test("a short wording and a speaker's own outlive a reload, are saved together, and never overwrite the file's", async () => {
  await page.goto(`${server.address}#language=en`);
  await page.locator("#search").fill("Left");
  await page.locator(".row", { hasText: "排練左" }).click();
  await page.keyboard.insertText(", which is far too long for one answer's line");
  await shows("#room.error", "px over");
  await button("+ Short wording").press("Enter");
  await page.keyboard.insertText("Port");
  await shows("#steps", "Made to fit:short wording");
  await page.locator("#pictures").getByRole("img", { name: "Port", exact: true }).waitFor();

  page.once("dialog", (dialog) => dialog.accept());
  project.write(FILE, project.read(FILE).replace("排練左: Left", "排練左: {text: Left, short: Theirs}"));
  await page.reload();
  await shows("#conflict", "Theirs");
  await button("Keep mine").click();
  await done(() => page.keyboard.press("Control+s"), "Saved.");
  assert.deepEqual(YAML.parse(project.read(FILE))["排練左"], { text: "Left, which is far too long for one answer's line", short: "Port" });

  await page.locator("#search").fill("排練甲");
  await page.keyboard.press("Enter");
  await button("+ This speaker's own").click();
  await page.keyboard.insertText("My (line");
  await button("It is right here").click();
  await shows("#silenced", "brackets");
  await shows("#text-label", "red-soldier");
  assert.equal(await page.evaluate(typedText), "My (line");
  assert.equal(await page.getByRole("textbox", { name: "General wording" }).innerText(), "Line A");
  assert.deepEqual(YAML.parse(project.read(FILE))["排練甲"], { text: "Line A", speakers: { "red-soldier": "My (line" }, allow: ["brackets"] });
  assert.ok(await page.locator("#save").isDisabled());
});

test("by keyboard alone, a line is added, typed, moved into a branch and given a speaker", async () => {
  await page.locator("#show-story").press("Enter");
  await page.locator("#board [aria-current]", { hasText: "排練甲" }).waitFor();
  await page.locator("#text[lang=zh-Hant]:focus").waitFor();
  await page.keyboard.press("Alt+ArrowDown");
  // All of this is typed before the server has the line.
  const nextAddition = await holdRequests(page, /api\/story/, '"add"');
  await page.keyboard.press("Control+Shift+Enter");
  const adding = await nextAddition();
  await page.keyboard.insertText("排練新");
  await page.keyboard.press("Alt+Shift+ArrowDown");
  await done(() => adding.continue(), "Moved.");
  await page.unroute(/api\/story/);
  await page.locator("#speaker-").focus();
  await page.keyboard.press("ArrowRight");
  await done(() => page.keyboard.press("Enter"), "Changed the speaker.");
  await page.locator("#speaker-red-general[aria-pressed=true]:focus").waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowLeft");
  await done(() => page.keyboard.press("Enter"), "Changed the face.");
  assert.deepEqual(source()[0].lines[2].choice[0].lines[0], { speaker: "red-general", face: "sleepy", text: "排練新" });
  assert.equal(await item("排練乙").locator(".words").innerText(), "排練乙");
  assert.equal(await item("排練左").locator("small").innerText(), "The story remembers “trial-left”.");
});

test("the scene plays from that line", async () => {
  await page.getByRole("button", { name: "Play from this line" }).click();
  await page.frameLocator("#game").locator("#screen").waitFor();
  const frame = page.frame({ url: /\/play\?/ });
  assert.ok(frame);
  const game = await new Console(frame, project.read("out/xiangqi-pack.sym")).attach();
  await game.until("the scene", async () => (await game.word("theatre_playing")) !== 0);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
  await page.getByRole("button", { name: "Switch off" }).click();
});

test("a line is dragged with its comment, and a removed one comes back with its translation", async () => {
  await done(() => item("排練甲").dragTo(item("排練乙"), { targetPosition: { x: 60, y: 30 } }), "Moved.");
  assert.match(project.read(SOURCE_FILE), /排練乙\n {4}# About the first\.\n {4}- speaker: red-soldier {2}# The hero\.\n/);
  const before = project.read(SOURCE_FILE);
  await done(() => button("Remove").click(), "Removed.");
  assert.match(project.read("strings/en/obsolete.yaml"), /My \(line/);
  await done(() => page.locator("#undo").click(), "Undone.");
  assert.equal(project.read(SOURCE_FILE), before);
  assert.match(project.read(FILE), /My \(line/);
});

test("a card is added and given a picture, and what is typed stays text", async () => {
  await page.locator("#work").selectOption({ label: "Deck: trial" });
  await item("排練卡一").waitFor();
  await done(() => button("Add a card below").click(), "Added.");
  await page.keyboard.insertText(TYPED);
  await done(() => button("legend-qin").click(), "Changed the picture.");
  assert.deepEqual(source()[1].cards[1], { title: TYPED, text: "New text 1", picture: "legend-qin" });
  assert.equal(await item(TYPED).locator("img").count(), 1);
});

test("on a phone the board takes the editor's place, and neither is cut off", async () => {
  await page.setViewportSize(PHONE.viewport);
  for (const control of [page.locator("#show-list"), item("排練卡二")]) {
    await control.click();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  }
  assert.equal(await page.evaluate(typedText), "排練文二");
});
