// The browser player. These are also the cartridge's tests on a second emulator.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import { after, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Console } from "./console.js";
import { DESKTOP, PHONE, Project, isFullRun, launchBrowser, openPage } from "./support.js";
import { TITLE_FRAMES, playFirstMove, resumeGame } from "./xiangqi.js";

const PAGE = "out/web/index.html";
const ROM = "out/xiangqi-pack.sfc";
const SAVING_FRAMES = 4;
const project = new Project().withTrialStrings();
project.run("build");
const browser = await launchBrowser();

// Any web host: it sends the one file, with no special header.
const host = http.createServer((_, response) => response.setHeader("Content-Type", "text/html").end(project.read(PAGE)));
await once(host.listen(0, "127.0.0.1"), "listening");
const hostAddress = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (host.address()).port}/`;
const diskAddress = pathToFileURL(project.path(PAGE)).href;

after(async () => {
  await browser.close();
  host.close();
});

const builtRom = () => fs.readFileSync(project.path(ROM));

/** @param {import("playwright-core").Page} page */
const consoleOf = (page) => new Console(page.mainFrame(), project.read("out/xiangqi-pack.sym"));

/**
 * @param {Console} game
 * @param {number} language
 * @param {() => Promise<unknown>} press
 */
async function switchLanguage(game, language, press) {
  await press();
  await game.until(`language ${language}`, async () => (await game.word("text_language")) === language);
}

describe("on a desktop, from disk", async () => {
  const { page, faults } = await openPage(browser, diskAddress, { ...DESKTOP, locale: "zh-TW" });
  const game = consoleOf(page);
  /** @type {Record<string, string>} */
  const keys = { start: "Enter", up: "ArrowUp", right: "ArrowRight" };
  /** @param {string} button */
  const press = (button) => page.keyboard.press(keys[button] ?? button);
  after(() => page.close());

  test("it boots before the visitor has touched anything", { timeout: 180_000 }, async () => {
    await page.goto(diskAddress);
    // Playwright's own ways to look at a page count as a visitor's gesture, which lets the sound start.
    const devtools = await page.context().newCDPSession(page);
    const expression = `import("rom/web/main.js").then(async ({ machine }) => {
      while (machine.frame() < ${TITLE_FRAMES}) await new Promise(requestAnimationFrame);
      return navigator.userActivation.hasBeenActive;
    })`;
    const { result } = await devtools.send("Runtime.evaluate", { expression, awaitPromise: true });
    assert.equal(result.value, false);
  });

  test("its pixels are square and sharp", async () => {
    await game.attach();
    const picture = await game.picture();
    assert.deepEqual([picture[0].length, picture.length], [512, 448]);
    assert.ok(new Set(picture.flat()).size > 30);
    assert.ok(picture.every((row, y) => row.every((colour, x) => colour === picture[y & ~1][x & ~1])));
  });

  test("its words are in the visitor's language, or the one chosen", async () => {
    assert.equal(await page.locator("#full-screen").innerText(), "全螢幕");
    await page.locator("#language").selectOption("en");
    assert.equal(await page.title(), "Xiangqi Pack");
    const ids = await page.locator("[data-word]").evaluateAll((all) => all.filter((one) => one.textContent === one.dataset.word).length);
    assert.equal(ids, 0);
  });

  test("the keyboard and a gamepad switch the game's language", async () => {
    await switchLanguage(game, 1, () => press("right"));
    /** @param {number} tilt */
    const tiltStick = (tilt) => page.evaluate((x) => {
      navigator.getGamepads = () => [/** @type {Gamepad} */ (/** @type {unknown} */ ({ buttons: [], axes: [x, 0] }))];
    }, tilt);
    await switchLanguage(game, 2, () => tiltStick(1).then(() => game.run(2)).then(() => tiltStick(0)));
  });

  test("it sounds, until the sound is switched off", async () => {
    await game.until("sound", async () => (await game.loudness()) > 0.01);
    await page.locator("#sound").click();
    await game.until("silence", async () => (await game.loudness()) === 0);
  });

  test("it offers the ROM, the licences and full screen", async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#download").click()]);
    assert.ok(fs.readFileSync(await download.path()).equals(builtRom()));
    await page.locator("#show-licences").click();
    assert.match(await page.locator("#licences").textContent() ?? "", /Snes9x.*non-commercial.*GNU GENERAL PUBLIC LICENSE/s);
    await page.keyboard.press("Escape");
    await page.locator("#full-screen").click();
    await page.locator("#console:fullscreen").waitFor();
    await page.evaluate(() => document.exitFullscreen());
  });

  test("a game against the computer outlives quick reloads and a rebuilt ROM", async () => {
    const board = await playFirstMove(game, press, builtRom());
    // The cartridge counts its starts in the save, so each visit has to find what the one before it has just written.
    const reloads = isFullRun ? 20 : 2;
    for (let reload = 1; reload <= reloads; reload++) {
      if (reload === reloads) {
        project.write("strings/en/trial.yaml", project.read("strings/en/trial.yaml").replace("First", "Rebuilt"));
        project.run("build");
      }
      const starts = await game.word("save_boots");
      // The first is cut short while the emulator is starting, and so may or may not count.
      await page.reload();
      await page.reload();
      await game.attach();
      await game.until("its save", async () => [1, 2].includes((await game.word("save_boots")) - starts));
      await game.run(SAVING_FRAMES);
    }
    assert.equal(await game.word("text_language"), 2);
    assert.deepEqual(await resumeGame(game, press), board);
  });

  test("it asked no other host, and met no error", () => assert.deepEqual(faults, []));
});

describe("on a phone, from a web host", async () => {
  const { page, faults } = await openPage(browser, hostAddress, { ...PHONE, locale: "fr-FR" });
  const game = consoleOf(page);
  /** @param {string} button */
  const tap = (button) => page.locator(`[data-button=${button}]`).tap();
  after(() => page.close());

  test("the screen and every touch control are in view, either way up", async () => {
    await page.goto(hostAddress);
    await game.attach();
    assert.equal(await page.title(), "Xiangqi Pack");
    const { width, height } = PHONE.viewport;
    for (const size of [{ width: height, height: width }, { width, height }]) {
      await page.setViewportSize(size);
      await game.run(TITLE_FRAMES / 2);
      const places = await page.locator("#screen, [data-button]").evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
      assert.equal(places.length, 13);
      for (const place of places) {
        assert.ok(place.left >= 0 && place.top >= 0 && place.right <= size.width && place.bottom <= size.height, JSON.stringify(place));
        assert.ok(place.width >= 36 && place.height >= 36);
      }
    }
  });

  test("a tap switches the game's language", () => switchLanguage(game, 1, () => tap("right")));

  test("a game that is played by touch outlives a reload", async () => {
    const board = await playFirstMove(game, tap, builtRom());
    await page.reload();
    assert.deepEqual(await resumeGame(await game.attach(), tap), board);
    assert.equal(await game.word("text_language"), 1);
  });

  test("it asked no other host, and met no error", () => assert.deepEqual(faults, []));
});

test("where storage is blocked, the game runs and the page warns", { skip: !isFullRun }, async () => {
  const { page, faults } = await openPage(browser, diskAddress, DESKTOP);
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("blocked", "SecurityError");
    },
  }));
  await page.goto(diskAddress);
  await page.locator("#not-saved").waitFor();
  assert.deepEqual(faults, []);
  await page.close();
});

test("without its emulator, the page says so and offers the ROM", async () => {
  project.write("rom/web/emulator.yaml", "packages: []\n");
  project.run("build");
  const { page } = await openPage(browser, diskAddress, { ...DESKTOP, locale: "en" });
  await page.goto(diskAddress);
  await page.getByText("This page has no emulator.").waitFor();
  assert.match((await page.locator("#download").getAttribute("href")) ?? "", /^blob:/);
});
