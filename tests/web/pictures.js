// Makes the pictures of the player and of `xqpack serve` for the docs: node tests/web/pictures.js docs/pictures
import path from "node:path";
import { Console } from "./console.js";
import { Project, launchBrowser, openPage, typedText } from "./support.js";

const folder = process.argv[2];
const project = new Project();
const server = await project.serve();
const browser = await launchBrowser();
const symbols = project.read("out/xiangqi-pack.sym");
const { page } = await openPage(browser, server.address, { viewport: { width: 1280, height: 780 }, locale: "en" });

await page.goto(`${server.address}play`);
const title = await new Console(page.mainFrame(), symbols).attach();
await title.run(60);
await page.screenshot({ path: path.join(folder, "player.png") });

await page.goto(`${server.address}#language=vi`);
await page.locator(".row").first().waitFor();
await page.locator("#search").fill("我叫小豆");
await page.keyboard.press("Enter");
await page.locator("#search").fill("");
await page.locator("#pictures").getByRole("img", { name: await page.evaluate(typedText) }).first().waitFor();
await page.screenshot({ path: path.join(folder, "serve.png") });

await page.locator("#show-story").click();
await page.locator("#board .words", { hasText: "帽子上還可以" }).click();
await page.locator("#pictures").getByRole("img", { name: "帽子上還可以" }).waitFor();
await page.screenshot({ path: path.join(folder, "story-editor.png") });

await browser.close();
await server.stop();
