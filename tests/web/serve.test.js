// `xqpack serve`, worked as a translator would. The tests follow one another on one page.
import assert from "node:assert/strict";
import http from "node:http";
import { after, before, test } from "node:test";
import { Console, pixelsOf } from "./console.js";
import { Project, holdRequests, launchBrowser, openRoutedPage, typedText } from "./support.js";

const FILE = "strings/en/trial.yaml";
const SOURCE_FILE = "strings/source/trial.yaml";
const project = new Project().withTrialStrings().withDraft("he", { "按<start/>開始": "לחצו <start/>" });
const server = await project.serve();
const browser = await launchBrowser();
const { page, faults } = await openRoutedPage(browser, server.address);
const field = page.locator("#text");

/** @type {(selector: string, hasText: string | RegExp) => Promise<void>} */
const shows = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
/** @type {(from: string, to: string) => void} */
const changeOnDisk = (from, to) => project.write(FILE, project.read(FILE).replace(from, to));
/** @type {(text: string) => Promise<string>} */
const pictureOf = (text) => page.locator("#pictures").getByRole("img", { name: text, exact: true }).first()
  .evaluate((canvas) => /** @type {HTMLCanvasElement} */ (canvas).toDataURL());
const fieldText = () => page.evaluate(typedText);
const pixelsLeft = async () => parseInt(await page.locator("#room").innerText());

/** @param {string} source */
async function open(source) {
  await page.locator("#search").fill(source);
  await page.keyboard.press("Enter");
  await page.waitForFunction((text) => document.getElementById("source")?.textContent?.includes(text), source);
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
  await page.goto(`${server.address}#language=en`);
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
  await page.locator("#search").fill("No string has these words");
  await page.keyboard.press("Enter");
  assert.equal(await page.evaluate(() => document.activeElement?.id), "search", "or the next letters would land in some other string");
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
  await switchTo("he");
  await page.getByRole("link", { name: "Go to it" }).click();
  await page.locator("#text[lang=en]:focus").waitFor();
  await retype("Third trial");
  await page.keyboard.press("Control+s");
  await shows("#verdict", /^Built/);
});

test("the badge speaks for every box and every finding", async () => {
  await open("按<start/>開始");
  await retype("Press <start/> \u{1F9E9}");
  await shows("#room.error", "The font lacks a letter");
  await retype("Press it");
  await shows("#room.warning", "1 warning");
  await shows("#findings", "lacks the source's button");
  await page.keyboard.press("F7");
  await shows("#room.fine", "px left");
  await page.keyboard.type(" (");
  await shows("#findings", "has no partner");
  await page.getByRole("button", { name: "Discard edit" }).click();

  await page.locator("#search").fill("piece-name");
  await page.locator(".row", { hasText: "仕" }).or(page.locator(".row", { hasText: "Advisor" })).first().click();
  await retype("Conseiller");
  await shows("#room.error", /px over in the box “mahjong-name”/);
  await shows("#pictures figcaption", "Mahjong");
  await page.getByRole("button", { name: "Discard edit" }).click();
});

test("tags and plurals are whole chips, which read from left to right in any language", async () => {
  await switchTo("he");
  await open("按<start/>開始");
  const chip = page.locator("#text .chip");
  assert.equal(await chip.getAttribute("data-label"), "START");
  assert.deepEqual(await Promise.all([field, chip].map((one) => one.evaluate((element) => getComputedStyle(element).direction))), ["rtl", "ltr"]);
  await page.keyboard.press("Backspace");
  assert.equal(await fieldText(), "לחצו ");
  await page.getByRole("button", { name: "Insert START" }).click();
  assert.equal(await fieldText(), "לחצו <start/>");

  await switchTo("en");
  await open("再<em>{quiet}</em>步就是和棋");
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Delete");
  await page.getByRole("button", { name: "Insert plural forms of quiet" }).click();
  await page.keyboard.type(" turn");
  assert.equal(await fieldText(), "{quiet, plural, one {# turn} other {#}}");
  assert.deepEqual(await chip.evaluateAll((chips) => chips.map(({ dataset }) => dataset.label)), ["quiet: one", "quiet", "quiet: other", "quiet", "end quiet"]);
  await page.getByRole("button", { name: "Discard edit" }).click();
});

test("a click on a neighbour in the picture opens it", async () => {
  await open("兩邊都有七種棋子");
  await page.locator("#pictures").getByRole("link").nth(2).waitFor();
  await page.locator("#pictures a:not(.own)").first().click();
  await shows("#source", /^七種棋子$/);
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
  assert.equal(await fieldText(), "A馬");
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

  // The page may hear of that change twice: from the refusal, and from its watch.
  const loaded = page.waitForResponse(/api\/project/);
  await page.route(/api\/version/, (route) => route.fulfill({ json: { version: "another" } }), { times: 1 });
  await loaded;
  await page.waitForResponse(/api\/version/);
  assert.match(await page.locator("#notice").innerText(), /changed on disk/);

  await page.getByRole("button", { name: "Keep mine" }).click();
  await page.keyboard.press("Control+s");
  await shows("#notice", "Saved.");
  assert.match(project.read(FILE), /試驗之五: A馬/);
});

test("a notice goes when it stops being true", async () => {
  changeOnDisk("A馬", "Overruled");
  await shows("#text", "Overruled");
  assert.equal(await page.locator("#notice").textContent(), "");

  const whole = project.read(FILE);
  await retype("Blocked");
  await page.route(/save/, (route) => {
    project.write(FILE, `${whole}a: [`);
    route.continue();
  }, { times: 1 });
  await page.keyboard.press("Control+s");
  await shows("#notice.error", "Not saved");
  project.write(FILE, whole);
  await page.locator("#notice").waitFor({ state: "hidden" });
  assert.equal(await fieldText(), "Blocked");
});

test("a picture that arrives late is named for the text that it shows", async () => {
  await retype("Earlier");
  const earlier = await pictureOf("Earlier");
  await retype("Between");
  await pictureOf("Between");
  const nextRequest = await holdRequests(page, /preview/);
  await retype("Earlier");
  const late = await nextRequest();
  await retype("Later");
  await late.continue();
  const next = await nextRequest();
  assert.equal(await pictureOf("Earlier"), earlier);
  await next.continue();
  await page.unroute(/preview/);
  assert.notEqual(await pictureOf("Later"), earlier);
});

test("one click opens the game at a string, with the edit, as it was previewed", async () => {
  await retype("Fresh <em>edit</em>");
  const preview = await pixelsOf(page.mainFrame(), await pictureOf("Fresh <em>edit</em>"));
  await page.getByRole("button", { name: "Open the game here" }).click();
  await page.frameLocator("#game").locator("#screen").waitFor();
  const frame = page.frame({ url: /\/play\?/ });
  assert.ok(frame);
  const game = await new Console(frame, project.read("out/xiangqi-pack.sym")).attach();
  await game.until("the string", async () => (await game.word("proof_shown")) === 1);

  await game.until("the preview's whole screen", async () => {
    const screen = await game.picture();
    const scale = Math.round(screen.length / preview.length);
    return preview.every((row, y) => row.every((colour, x) => screen[scale * y][scale * x] === colour));
  });
  assert.equal(await page.evaluate(() => localStorage.getItem("xiangqi-pack/1/save-2")), null);
});

test("a click on the game's picture gives it the keyboard", async () => {
  await field.focus();
  await page.frameLocator("#game").locator("#screen").click();
  await page.keyboard.press("a");
  assert.equal(await page.evaluate(() => document.activeElement?.id), "game");
  assert.equal(await fieldText(), "Fresh <em>edit</em>");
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
  await page.route(/play/, (route) => route.fulfill({ body: "" }));
  const [first] = await Promise.all([page.waitForRequest(/play/), page.keyboard.press("F2")]);
  await retype("完全不同");
  const [next] = await Promise.all([page.waitForRequest(/play/), page.keyboard.press("Control+s")]);
  await shows("#notice", "Saved.");
  /** @type {(address: string) => string | null} */
  const keyIn = (address) => new URLSearchParams(address.split(/[?#]/)[1]).get("string");
  assert.notEqual(keyIn(next.url()), keyIn(first.url()));
  assert.equal(keyIn(next.url()), keyIn(page.url()), "the game stays at the sentence");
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
  assert.equal(await fieldText(), "Second trial");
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

test("a project of one's own is served, with its glossary and its scenes, and no word of another game", async (context) => {
  const own = new Project().bare();
  own.write("strings/source/keys.yaml", "- {term: key, text: key}\n- {box: title-name, text: A monkey}\n- {box: title-name, text: Two Keys}\n");
  own.write("strings/ja/keys.yaml", "key: かぎ\n");
  const { address, stop } = await own.serve();
  context.after(stop);
  const other = await openRoutedPage(browser, address);
  await other.page.goto(`${address}#language=ja`);
  for (const [source, terms] of [["Two Keys", "key → かぎ"], ["A monkey", ""]]) {
    await other.page.locator(".row", { hasText: source }).click();
    assert.equal(await other.page.locator("#terms").textContent(), terms);
  }
  await other.page.locator("#show-story").click();
  await other.page.route(/play/, (route) => route.fulfill({ body: "" }));
  const [played] = await Promise.all([other.page.waitForRequest(/play/), other.page.getByRole("button", { name: "Play from this line" }).click()]);
  assert.equal((await fetch(played.url())).status, 200);
  assert.doesNotMatch(`${await other.page.content()}${own.read("out/report/index.html")}`.replace(/base64,[\w+/=]+/g, ""), /xiangqi|chinese|zh-Han/i);
  assert.deepEqual(other.faults, []);
  await other.page.close();
});
