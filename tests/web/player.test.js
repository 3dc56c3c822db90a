// The browser player. These are also the cartridge's tests on a second emulator.
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import { after, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Console } from "./console.js";
import { DESKTOP, PHONE, Project, isFullRun, launchBrowser, openPage } from "./support.js";
import { goToHall, playFirstMove, resumeGame } from "./xiangqi.js";

const PAGE = "out/web/index.html";
const ROM = "out/xiangqi-pack.sfc";
const TITLE_FRAMES = 50;
const SAVING_FRAMES = 4;
const SAVE_KEY = "xiangqi-pack/1/save-2";
const RELEASE_KEY = "xiangqi-pack/1/save";
const RAM_SIZE = 0x8000;
// What the page of release 1.0.0 stored after playFirstMove, in Simplified Chinese.
const RELEASE_SAVE = fs.readFileSync(new URL("release-save.txt", import.meta.url), "utf8").trim();
const SIMPLIFIED = 1;
const ENGLISH = 2;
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

/** @param {import("playwright-core").Page} page */
const storedSave = (page, name = SAVE_KEY) => page.evaluate((key) => localStorage.getItem(key), name);

/** @param {import("playwright-core").Page} page */
function keyboardOf(page) {
  /** @type {Record<string, string>} */
  const keys = { start: "Enter", up: "ArrowUp", down: "ArrowDown", right: "ArrowRight" };
  return (/** @type {string} */ button) => page.keyboard.press(keys[button] ?? button);
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} selector
 * @returns {Promise<DOMRect[]>} Once each is known to be wholly in view, and not under anything else.
 */
async function placesInView(page, selector) {
  const found = await page.locator(selector).evaluateAll((all) => all.map((one) => {
    const place = one.getBoundingClientRect();
    const inView = place.left >= 0 && place.top >= 0 && place.right <= innerWidth && place.bottom <= innerHeight;
    const onTop = one.contains(document.elementFromPoint(place.x + place.width / 2, place.y + place.height / 2));
    return { place: place.toJSON(), fault: inView && onTop ? "" : `${one.outerHTML.slice(0, 60)} at ${innerWidth}×${innerHeight}` };
  }));
  assert.deepEqual(found.map(({ fault }) => fault).filter(Boolean), []);
  return found.map(({ place }) => place);
}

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
  const press = keyboardOf(page);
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
    await (await game.attach()).settle();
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

  test("once the page's language menu is closed, the arrows go to the game", async () => {
    await page.locator("#language").click();
    await page.keyboard.press("Escape");
    await page.keyboard.press("ArrowDown");
    await page.locator("#language").focus();
    await page.keyboard.press("ArrowDown");
    assert.equal(await page.locator("#language").inputValue(), "en");
    await page.locator("#screen").focus();
    await (await game.settle()).until("the game's own list", () => game.holds("shown_screen", "SCREEN_LANGUAGES"));
    await press("b");
    await (await game.settle()).until("the title", () => game.holds("shown_screen", "SCREEN_TITLE"));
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
    assert.match(await page.locator("#notices").textContent() ?? "", /MIT License.*Lee Minseo.*SIL OPEN FONT LICENSE.*Cubic 11 Project Authors/s);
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
    await (await game.attach()).settle();
    assert.equal(await page.title(), "Xiangqi Pack");
    for (const [width, height] of [[375, 553], [320, 454], [667, 331], [553, 375], [568, 270], [1024, 690], [360, 700]]) {
      await page.setViewportSize({ width, height });
      await game.run(2);
      const places = await placesInView(page, "#screen, [data-button]");
      assert.equal(places.length, 13);
      assert.ok(places.every((place) => place.width >= 36 && place.height >= 36));
      if (width === 1024) {
        assert.equal(places[0].width, 512);
      } else if (width > height) {
        await placesInView(page, "#sound, #touch, #full-screen, #language");
      }
    }
  });

  test("a swipe on the picture scrolls the page", async () => {
    const devtools = await page.context().newCDPSession(page);
    const [{ x, y, width, height }] = await placesInView(page, "#screen");
    const touchAt = (/** @type {number} */ share) => [{ x: x + width / 2, y: y + height * share }];
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: touchAt(0.9) });
    for (const share of [0.7, 0.5, 0.3]) {
      await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: touchAt(share) });
    }
    await devtools.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
    await game.until("a scrolled page", () => page.evaluate(() => scrollY > 0));
  });

  test("the game starts in the page's language, and a tap switches it", async () => {
    assert.equal(await game.word("text_language"), ENGLISH);
    assert.equal(await game.word("player_exists"), 0);
    await switchLanguage(game, SIMPLIFIED, () => tap("left"));
  });

  test("a game that is played by touch outlives a reload", async () => {
    const board = await playFirstMove(game, tap, builtRom());
    await page.reload();
    assert.deepEqual(await resumeGame(await game.attach(), tap), board);
    assert.equal(await game.word("text_language"), SIMPLIFIED);
  });

  test("held sideways, it shows that a save could not be kept", async () => {
    await page.setViewportSize({ width: 667, height: 331 });
    await page.evaluate(async (name) => {
      scrollTo(0, 0);
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
      (await import(name)).machine.batteryRam = () => Uint8Array.of(1);
    }, "rom/web/main.js");
    await page.locator("#not-saved").waitFor();
    await game.run(2);
    await placesInView(page, "#not-saved, #screen, [data-button]");
  });

  test("it asked no other host, and met no error", () => assert.deepEqual(faults, []));
});

describe("with a save of the first release", async () => {
  // A small picture is quicker to draw without a graphics card.
  const { page, faults } = await openPage(browser, hostAddress, { viewport: PHONE.viewport, locale: "en" });
  const game = consoleOf(page);
  after(() => page.close());
  const saveFile = project.path("downloaded.srm");
  /** @type {number[]} */
  let board = [];

  test("a visit to one string neither saves nor says that it does", async () => {
    await page.goto(`${hostAddress}?string=any`);
    await page.evaluate(([key, save]) => localStorage.setItem(key, save), [RELEASE_KEY, RELEASE_SAVE]);
    await (await game.attach()).settle();
    assert.equal(await page.locator("#saved, #download-save, #load-save").filter({ visible: true }).count(), 0);
    assert.equal(await storedSave(page), null);
  });

  test("it opens whole, and can be downloaded", async () => {
    await page.goto(hostAddress);
    board = await resumeGame(await game.attach(), keyboardOf(page));
    assert.equal(await game.word("text_language"), SIMPLIFIED);
    const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#download-save").click()]);
    await download.saveAs(saveFile);
    assert.equal(fs.readFileSync(saveFile).length, RAM_SIZE);
    assert.equal(await storedSave(page, RELEASE_KEY), RELEASE_SAVE);
  });

  test("an old tab stops, and never writes over what a newer one has saved", async () => {
    const second = await page.context().newPage();
    await second.goto(hostAddress);
    const newer = await consoleOf(second).attach();
    await newer.settle();
    await switchLanguage(newer, ENGLISH, () => second.keyboard.press("ArrowRight"));
    await goToHall(newer, keyboardOf(second));
    await second.goto("about:blank");
    await second.close();
    await page.bringToFront();
    await page.locator("#outdated").waitFor();
    const latest = await storedSave(page);

    // Even if the old tab's own RAM changes, and it is hidden or closed.
    await page.evaluate(async (name) => {
      (await import(name)).machine.batteryRam = () => Uint8Array.of(1);
      dispatchEvent(new Event("pagehide"));
    }, "rom/web/main.js");
    assert.equal(await storedSave(page), latest);
    await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
    await (await game.attach()).settle();
    assert.equal(await game.word("text_language"), ENGLISH);
  });

  test("a file that is no save, is damaged or is not confirmed changes nothing", async () => {
    const damaged = fs.readFileSync(saveFile).map((byte, at) => (at % 0x1000 === 0x18 ? byte ^ 1 : byte));
    for (const [buffer, message] of /** @type {const} */ ([
      [builtRom(), /not a save/], [Buffer.from(damaged), /not a save/], [fs.readFileSync(saveFile), /^Replace/],
    ])) {
      const shown = page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.message()));
      await page.locator("#save-file").setInputFiles({ name: "a.srm", mimeType: "application/octet-stream", buffer });
      assert.match(await shown, message);
    }
    assert.ok(await page.locator("#outdated").isHidden());
    assert.equal(await game.word("text_language"), ENGLISH);
  });

  test("the downloaded save loads with its game, and so does a file of the first release", async () => {
    const oldFile = { name: "old.srm", mimeType: "application/octet-stream", buffer: Buffer.from(RELEASE_SAVE, "base64") };
    for (const file of [saveFile, oldFile]) {
      page.once("dialog", (dialog) => dialog.accept());
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.locator("#load-save").click()]);
      await Promise.all([page.waitForEvent("load"), chooser.setFiles(file)]);
      assert.deepEqual(await resumeGame(await game.attach(), keyboardOf(page)), board);
      assert.equal(await game.word("text_language"), SIMPLIFIED);
    }
    assert.deepEqual(faults, []);
  });
});

test("where storage is blocked, the game runs and the page warns", { skip: !isFullRun }, async () => {
  const { page, faults } = await openPage(browser, diskAddress, { ...PHONE, viewport: { width: 667, height: 331 } });
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("blocked", "SecurityError");
    },
  }));
  await page.goto(diskAddress);
  await page.locator("#not-saved").waitFor();
  await placesInView(page, "#not-saved, [data-button]");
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
