// `xqpack serve`, worked as a translator would. The tests follow one another on one page.
import assert from "node:assert/strict";
import http from "node:http";
import { after, before, test } from "node:test";
import { Console, pixelsOf } from "./console.js";
import { DESKTOP, Project, launchBrowser, openPage } from "./support.js";

const FILE = "strings/en/trial.yaml";
const SOURCE_FILE = "strings/source/trial.yaml";
const project = new Project().withTrialStrings();
const server = await project.serve();
const browser = await launchBrowser();
const { page, faults } = await openPage(browser, server.address, DESKTOP);
const field = page.locator("#text");

/** @type {(selector: string, hasText: string | RegExp) => Promise<void>} */
const shows = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
/** @type {(from: string, to: string) => void} */
const changeOnDisk = (from, to) => project.write(FILE, project.read(FILE).replace(from, to));
/** @type {(text: string) => Promise<string>} */
const pictureOf = async (text) => (await page.getByAltText(text, { exact: true }).getAttribute("src")) ?? "";
const pixelsLeft = async () => parseInt(await page.locator("#room").innerText());

/** @param {string} source */
async function open(source) {
  await page.locator("#search").fill(source);
  await page.keyboard.press("Enter");
  await shows("#source", source);
}

/** @param {string} text */
async function retype(text) {
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

/** @param {string} tag */
async function switchTo(tag) {
  await page.locator("#language").selectOption(tag);
  await page.locator(`#text[lang=${tag}]`).focus();
}

before(async () => {
  await page.goto(server.address);
  await shows("#verdict", /built/i);
  assert.match(await page.locator("#verdict").innerText(), /^Built/);
});
after(async () => {
  await browser.close();
  const status = await server.stop();
  assert.equal(status, 0);
  assert.deepEqual(faults, []);
});

test("each keystroke gives new pixels, and saving keeps the comments", async () => {
  const original = project.read(FILE);
  await open("試驗之一");
  await page.locator("#search").fill("");
  await field.focus();
  await shows("#note", "<img src=x");
  const [picture, left] = [await pictureOf("First trial"), await pixelsLeft()];
  await page.keyboard.press("End");
  await page.keyboard.type("s");
  assert.notEqual(await pictureOf("First trials"), picture);
  assert.ok((await pixelsLeft()) < left);
  assert.equal(project.read(FILE), original);

  await page.keyboard.press("Control+Enter");
  await shows("#source", "試驗之二");
  assert.equal(project.read(FILE).replaceAll('"', ""), original.replace("First trial", "First trials").replaceAll('"', ""));
});

test("keys lead to what is untranslated, overflows or needs review", async () => {
  await page.keyboard.press("F8");
  await shows("#source", "試驗之三");
  await shows("#room", "the game shows zh-Hant");
  await retype("This third trial is much too long for the little box that it goes in");
  await shows("#room.error", "px over");
  await page.keyboard.press("Control+s");
  await shows("#verdict", "Not built");
  await page.keyboard.press("F2");
  await shows("#notice.error", "until the cartridge builds");

  await page.keyboard.press("Shift+F4");
  await shows("#was", "試驗之貳");
  await page.keyboard.press("F4");
  await page.locator("#was").waitFor({ state: "hidden" });
  assert.doesNotMatch(project.read(FILE), /was:/);

  await page.keyboard.press("F9");
  await shows("#source", "試驗之三");
  await retype("Third trial");
  await page.keyboard.press("Control+s");
  await shows("#verdict", /^Built/);
});

test("an input method composes undisturbed, even through a rebuild", async () => {
  const devtools = await page.context().newCDPSession(page);
  await open("試驗之五");
  await retype("A");
  await devtools.send("Input.imeSetComposition", { text: "うま", selectionStart: 2, selectionEnd: 2 });
  await pictureOf("Aうま");
  await page.keyboard.press("F8");
  changeOnDisk("Third trial", "Changed elsewhere");
  await page.locator("#search").evaluate((search) => Object.assign(search, { value: "試驗" }));
  await shows(".row", "Changed elsewhere");
  await devtools.send("Input.insertText", { text: "馬" });
  assert.equal(await field.inputValue(), "A馬");
});

test("an edit outlives a reload, and never overwrites a change on disk", async () => {
  page.once("dialog", (dialog) => dialog.accept());
  await page.reload();
  await pictureOf("A馬");
  changeOnDisk("Fifth trial", "Theirs");
  await page.keyboard.press("Control+s");
  await shows("#notice.error", "changed on disk");
  await shows("#conflict", "Theirs");
  assert.match(project.read(FILE), /試驗之五: Theirs/);

  await page.getByRole("button", { name: "Keep mine" }).click();
  await page.keyboard.press("Control+s");
  await shows("#notice", "Saved.");
  assert.match(project.read(FILE), /試驗之五: A馬/);
});

test("a picture that arrives late is named for the text that it shows", async () => {
  await retype("Earlier");
  const earlier = await pictureOf("Earlier");
  await retype("Between");
  await pictureOf("Between");
  /** @type {import("playwright-core").Route[]} */
  const held = [];
  await page.route(/preview/, (route) => void held.push(route));
  const nextRequest = async () => {
    while (held.length === 0) {
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    return held.shift();
  };
  await retype("Earlier");
  const late = await nextRequest();
  await retype("Later");
  await late?.continue();
  const next = await nextRequest();
  assert.equal(await pictureOf("Earlier"), earlier);
  await next?.continue();
  await page.unroute(/preview/);
  assert.notEqual(await pictureOf("Later"), earlier);
});

test("one click opens the game at a string, with the edit, as it was previewed", async () => {
  await retype("Fresh <em>edit</em>");
  const preview = await pixelsOf(page.mainFrame(), await pictureOf("Fresh <em>edit</em>"));
  await page.getByRole("button", { name: "▶ Show in the game" }).click();
  await page.frameLocator("#game").locator("#screen").waitFor();
  const frame = page.frame({ url: /\/play\?/ });
  assert.ok(frame);
  const game = await new Console(frame, project.read("out/xiangqi-pack.sym")).attach();
  await game.until("the string", async () => (await game.word("proof_shown")) === 1);

  const [left, top] = ["X", "Y"].map((axis) => game.symbol(`SLOT_TITLE_TITLE_NAME_${axis}`));
  await game.until("the preview's pixels", async () => {
    const screen = await game.picture();
    return preview.every((row, y) => row.every((colour, x) => screen[top + y][left + x] === colour));
  });
  assert.equal(await page.evaluate(() => localStorage.getItem("xiangqi-pack/1/save")), null);
});

test("a click on the game's picture gives it the keyboard", async () => {
  await field.focus();
  await page.frameLocator("#game").locator("#screen").click();
  await page.keyboard.press("a");
  assert.equal(await page.evaluate(() => document.activeElement?.id), "game");
  assert.equal(await field.inputValue(), "Fresh <em>edit</em>");
});

test("the report shows beside the game, follows the files, and leads to the editor", async () => {
  await page.getByRole("button", { name: "Report" }).click();
  assert.ok(await page.locator("#game").isVisible());
  await page.getByRole("button", { name: "Switch off" }).click();
  const report = page.frameLocator("#report");
  await report.locator("#search").fill("試驗之三");
  changeOnDisk("Changed elsewhere", "Changed again");
  const picture = report.getByRole("img", { name: "Changed again" });
  await report.locator(".cell", { has: picture }).first().getByRole("button", { name: "Edit" }).click();
  await pictureOf("Changed again");
});

test("a text whose sentence changes on disk is kept, and moves only where its writer says", async () => {
  await page.getByRole("button", { name: "Strings" }).click();
  await open("試驗之三");
  await retype("Typed");
  const source = project.read(SOURCE_FILE);
  project.write(SOURCE_FILE, source.replace("試驗之三", "試驗之二").replace("試驗之二", "考題第三"));
  await shows("#gone", "has changed in the source");
  await page.keyboard.type(" on");
  page.once("dialog", (dialog) => dialog.accept());
  await page.reload();
  await shows("#strays", /Typed on.*試驗之三/);
  await page.getByRole("button", { name: "Choose where it goes" }).click();
  await page.getByRole("button", { name: "Move my text there" }).click();
  await shows("#source", "考題第三");
  await page.keyboard.press("Control+s");
  await shows("#notice", "Saved.");
  assert.match(project.read(FILE), /考題第三: "?Typed on/);
  assert.match(project.read(FILE), /試驗之二: Second trial/);
});

test("translations follow a sentence that is wholly reworded, and an unsaved one waits", async () => {
  await open("試驗之五");
  await retype("Unsaved");
  await switchTo("zh-Hant");
  await retype("完全不同");
  await page.keyboard.press("Control+s");
  await shows("#notice", "Saved.");
  await shows("#source", "完全不同");
  assert.match(project.read(FILE), /完全不同:\n +text: .*Fresh.*\n +was: 試驗之五/);
  await switchTo("en");
  await page.getByRole("button", { name: "Choose where it goes" }).click();
  await page.getByRole("button", { name: "Discard edit" }).click();
  await shows("#was", "試驗之五");
});

test("a sentence that stands in several places is changed in one or in all, as its writer says", async () => {
  project.write(SOURCE_FILE, project.read(SOURCE_FILE) + "- {box: title-name, text: 重複的話}\n".repeat(3));
  project.write(FILE, `${project.read(FILE)}重複的話: Again\n`);
  await switchTo("zh-Hant");
  await page.locator("#search").fill("重複的話");
  await page.locator(".row").nth(2).waitFor();
  /** @type {(text: string, count: number, answer: string) => Promise<void>} */
  const change = async (text, count, answer) => {
    await page.locator(".row").first().click();
    await retype(text);
    await page.keyboard.press("Control+s");
    await shows("#copies", `${count} places`);
    await page.getByRole("button", { name: answer }).click();
    await shows("#notice", "Saved.");
    await shows("#source", text);
    assert.match(project.read(FILE), new RegExp(`${text}:\\n +text: Again\\n +was: 重複的話`));
  };
  await change("只改一個", 3, "Change this one");
  assert.match(project.read(FILE), /重複的話: Again/);
  await change("全都改掉", 2, "Change all");
  assert.doesNotMatch(project.read(SOURCE_FILE), /重複的話/);
  await switchTo("en");
});

test("an import's conflict is shown until someone chooses, and similar sentences are offered", async () => {
  changeOnDisk("A {piece}", "\n  text: A {piece}\n  conflicts: {text: 'The {piece}', text (2): 'One {piece}'}");
  await open("試驗{piece}");
  await shows("#imports", "The {piece}");
  await page.getByRole("button", { name: "Use the imported one" }).first().click();
  await page.locator("#imports .callout").nth(1).waitFor({ state: "detached" });
  await page.getByRole("button", { name: "Keep the project's" }).click();
  await page.locator("#imports").waitFor({ state: "hidden" });
  assert.match(project.read(FILE), /試驗\{piece\}: "?The \{piece\}"?\n/);

  await open("試驗之一");
  const before = project.read(FILE);
  await page.locator("#memory").getByRole("button", { name: "Second trial" }).click();
  assert.equal(await field.inputValue(), "Second trial");
  assert.equal(project.read(FILE), before);
});

test("requests under another host name or from another origin are refused", async () => {
  /** @type {(headers: http.OutgoingHttpHeaders) => Promise<number | undefined>} */
  const statusWith = (headers) => new Promise((resolve) => {
    http.get(`${server.address}api/project`, { headers }, (response) => resolve(response.resume().statusCode));
  });
  assert.equal(await statusWith({}), 200);
  assert.equal(await statusWith({ Host: "other.example" }), 403);
  assert.equal(await statusWith({ Origin: "http://other.example" }), 403);
  assert.equal(await statusWith({ "Sec-Fetch-Site": "cross-site" }), 403);
});
