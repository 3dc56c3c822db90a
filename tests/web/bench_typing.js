// Measures the time from a keystroke in `xqpack serve` to the frame that shows its preview.
import fs from "node:fs";
import os from "node:os";
import { DESKTOP, Project, launchBrowser, openPage } from "./support.js";

const TYPED = " Then take the horse over the river, and see what the general says.";

/** @param {number[]} times */
function describe(times) {
  times.sort((a, b) => a - b);
  const [median, high] = [0.5, 0.95].map((share) => times[Math.ceil(share * times.length) - 1].toFixed(0));
  return `median ${median} ms, 95% ${high} ms`;
}

const project = new Project();
const server = await project.serve();
const browser = await launchBrowser();
const { page } = await openPage(browser, server.address, DESKTOP);
await page.goto(server.address);
const devtools = await page.context().newCDPSession(page);
await devtools.send("Performance.enable", { timeDomain: "threadTicks" });

/** Of the page's thread and of the server, in milliseconds. Unlike the waits, they hardly depend on what else the machine does. */
async function processorTimes() {
  const { metrics } = await devtools.send("Performance.getMetrics");
  const ticks = fs.readFileSync(`/proc/${server.pid}/stat`, "utf8").split(" ").slice(13, 15);
  return [1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN), 10 * (Number(ticks[0]) + Number(ticks[1]))];
}

/** @type {import("../../pipeline/web/editor/page/api.js").Project} */
const { rows } = await (await fetch(`${server.address}api/project?language=en`)).json();
/** @type {(among: typeof rows) => (typeof rows)[0]} */
const longest = (among) => among.reduce((a, b) => (b.box && b.text.length > a.text.length ? b : a));

for (const [label, row] of Object.entries({
  "the longest string": longest(rows),
  "the longest with {piece}": longest(rows.filter(({ source }) => source.includes("{piece}"))),
  "a piece's name, which many strings use": longest(rows.filter(({ isTerm }) => isTerm)),
})) {
  await page.locator(`#row-${row.key}`).click({ position: { x: 40, y: 10 } });
  await page.locator("#pictures").getByRole("img", { name: row.text }).first().waitFor();
  await page.keyboard.press("Control+End");
  await page.evaluate(() => performance.setResourceTimingBufferSize(100_000));
  /** @type {number[]} */
  const times = [];
  const before = await processorTimes();
  for (const letter of TYPED) {
    const measure = await page.evaluateHandle(() => ({
      time: new Promise((resolve) => addEventListener("keydown", ({ timeStamp }) => {
        const observer = new MutationObserver(() => {
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
        });
        observer.observe(/** @type {Node} */ (document.getElementById("pictures")), { childList: true });
      }, { once: true })),
    }));
    await page.keyboard.type(letter);
    times.push(Number(await measure.evaluate(({ time }) => time)));
  }
  const [inPage, inServer] = (await processorTimes()).map((time, i) => ((time - before[i]) / TYPED.length).toFixed(0));
  const answers = await page.evaluate((count) => performance.getEntriesByType("resource").filter(({ name }) => name.endsWith("/preview"))
    .slice(-count).map(({ duration }) => duration), TYPED.length);
  console.log(`${label}, among ${rows.length}: ${describe(times)}; of that the request: ${describe(answers)}; processor time a key: page ${inPage} ms, server ${inServer} ms`);
}

console.log(`The machine's load was ${os.loadavg()[0].toFixed(1)}, on ${os.availableParallelism()} cores.`);
await browser.close();
await server.stop();
