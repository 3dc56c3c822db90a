// Saves the picture of docs/review.md in the folder that is named.
import path from "node:path";
import { Project, launchBrowser, openPage } from "./support.js";

const [old, project] = [new Project(), new Project()];
project.write("strings/boxes.yaml", project.read("strings/boxes.yaml").replace("banner: {size: [176,", "banner: {size: [160,"));
project.run("diff", old.folder);

const browser = await launchBrowser();
const { page } = await openPage(browser, "file:", { viewport: { width: 1140, height: 900 }, locale: "en" });
await page.goto(`file://${project.path("out/diff/index.html")}#language=ko`);
const change = page.locator("section", { hasText: "Strings" }).locator(".change").first();
await change.scrollIntoViewIfNeeded();
await change.locator("canvas[width='256']").nth(1).waitFor();
await change.screenshot({ path: path.join(process.argv[2], "diff.png") });
await browser.close();
