// Follows docs/add-a-language.md, and saves its pictures in the folder that is named.
import path from "node:path";
import { Console } from "./console.js";
import { Project, launchBrowser, openPage } from "./support.js";

const folder = process.argv[2];
const project = new Project();
project.run("lang", "add", "fr", "--fallback", "en");
project.write("strings/fr/title.yaml", project.read("strings/fr/title.yaml")
  .replace('象棋大補帖: ""', '象棋大補帖: "Coffret Xiangqi"')
  .replace('按<start/>開始: ""', '按<start/>開始: "Appuie sur <start/> pour commencer"'));

const server = await project.serve();
const browser = await launchBrowser();
const { page } = await openPage(browser, server.address, { viewport: { width: 1280, height: 780 }, locale: "en" });

await page.goto(`file://${project.path("out/report/index.html")}`);
await page.locator("#kind").selectOption("overflow-width");
await page.locator("#problems canvas[width='256']").first().waitFor();
await page.screenshot({ path: path.join(folder, "report.png") });

await page.goto(`${server.address}#language=fr`);
await page.locator(".row").first().waitFor();
await page.keyboard.press("F9");
await page.locator("#room", { hasText: "over" }).waitFor();
await page.screenshot({ path: path.join(folder, "editor.png") });

await page.locator("#text").fill("Appuie sur <start/>");
await page.keyboard.press("Control+s");
await page.locator("#next-faulty b", { hasText: /^0$/ }).waitFor();
await page.goto(`${server.address}play`);
const game = await new Console(page.mainFrame(), project.read("out/xiangqi-pack.sym")).attach();
// It starts in the page's language, and the newest is the last.
for (let left = await (await game.settle()).word("text_language"); left >= 0; left--) {
  await page.keyboard.press("ArrowLeft");
  await game.settle();
}
await page.locator("canvas.ejs_canvas").screenshot({ path: path.join(folder, "title-in-french.png") });

await browser.close();
await server.stop();
