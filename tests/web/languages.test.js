// A cartridge of 4 MiB in the browser player.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Console } from "./console.js";
import { DESKTOP, Project, launchBrowser, openPage } from "./support.js";

const MORE = "af ca cs cy da de es et eu fi fr ga hr hu id it lt nl pl pt ro sv tr zu".split(" ");
const ENGLISH = 1;
const LAST = 25;
const LAST_TEXT_BANK = 0xfe;

const project = new Project();
for (const tag of ["zh-Hans", "ja", "ko", "vi"]) {
  fs.rmSync(project.path(`strings/${tag}`), { recursive: true });
}
for (const tag of MORE) {
  fs.mkdirSync(project.path(`strings/${tag}`));
  project.write(`strings/${tag}/language.yaml`, `name: Language ${tag}\nfonts: [{font: cubic, offset: -1}]\nfallback: en\n`);
}
project.run("build");
const browser = await launchBrowser();
after(() => browser.close());

test("the last of 26 languages plays from the ROM's last banks, and its choice is saved", async () => {
  assert.equal(fs.statSync(project.path("out/xiangqi-pack.sfc")).size, 4 << 20);
  const address = pathToFileURL(project.path("out/web/index.html")).href;
  const { page, faults } = await openPage(browser, address, { ...DESKTOP, locale: "en-US" });
  const game = new Console(page.mainFrame(), project.read("out/xiangqi-pack.sym"));
  const reaches = (/** @type {number} */ language) =>
    game.until(`language ${language}`, async () => (await game.word("text_language")) === language);
  await page.goto(address);
  await game.attach();
  await game.settle();
  await reaches(ENGLISH);
  for (const language of [0, LAST]) {
    await page.keyboard.press("ArrowLeft");
    await reaches(language);
    await game.settle();
  }

  await page.reload();
  await game.attach();
  await game.settle();
  await reaches(LAST);
  assert.equal(await game.word("text_bank"), LAST_TEXT_BANK);
  assert.deepEqual(faults, []);
});
