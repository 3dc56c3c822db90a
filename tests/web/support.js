// Starts Chromium and xqpack for the tests, on a copy of the project.
import { execFileSync, spawn } from "node:child_process";
import { EventEmitter, on, once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import readline from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const checkout = fileURLToPath(new URL("../..", import.meta.url));
const xqpack = process.env.XQPACK ?? path.join(checkout, "build/bin/xqpack");

export const PATIENCE_MS = 120_000;

export const isFullRun = Boolean(process.env.XQ_FULL_TESTS);
export const DESKTOP = { viewport: { width: 1280, height: 640 } };
export const PHONE = { viewport: { width: 360, height: 700 }, deviceScaleFactor: isFullRun ? 2 : 1, hasTouch: true, isMobile: true };

/** @type {(name: string, variable: string) => string} */
export function browserPath(name, variable) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found = process.env[variable] ?? folders.map((folder) => path.join(folder, name)).find(fs.existsSync);
  if (!found) {
    throw new Error(`there is no ${name} in PATH: install it (sudo apt-get install ${name}), or set ${variable}`);
  }
  return found;
}

/** Runs in the editor's page. Each chip holds its code, so this is the message as it is written. */
export const typedText = () => [...document.querySelectorAll("#text .cm-line")].map((line) => line.textContent).join("\n");

export function launchBrowser() {
  const executablePath = browserPath("chromium", "XQ_CHROMIUM");
  const offline = ["--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
  const asForVisitors = "--autoplay-policy=document-user-activation-required";
  return chromium.launch({ executablePath, args: ["--disable-gpu", asForVisitors, ...offline] });
}

/**
 * A page in a new profile. `faults` gathers its scripts' errors, and any request that leaves `origin`.
 * @param {import("playwright-core").Browser} browser
 * @param {string} origin
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function openPage(browser, origin, options) {
  const page = await (await browser.newContext(options)).newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error.stack ?? error).slice(0, 300)));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => {
    if (!["data:", "blob:", origin].some((start) => request.url().startsWith(start))) {
      faults.push(`a request to ${request.url()}`);
    }
  });
  return { page, faults };
}

/**
 * The same for a page whose requests a test will answer or hold. Chromium starts to intercept some time after it is
 * asked to, so a request could slip past a route that was the page's first.
 * @param {import("playwright-core").Browser} browser
 * @param {string} address
 */
export async function openRoutedPage(browser, address) {
  const opened = await openPage(browser, address, DESKTOP);
  await opened.page.route(/\/api\//, (route) => route.continue());
  return opened;
}

/**
 * Keeps such requests from the server until the page's `unroute`.
 * @param {import("playwright-core").Page} page From `openRoutedPage`.
 * @param {RegExp} address
 * @param {string} body A part of it.
 * @returns {Promise<() => Promise<import("playwright-core").Route>>} Gives the next of them.
 */
export async function holdRequests(page, address, body = "") {
  const arrivals = new EventEmitter();
  const held = on(arrivals, "route", { signal: AbortSignal.timeout(PATIENCE_MS) });
  await page.route(address, (route) => (route.request().postData()?.includes(body) ? arrivals.emit("route", route) : route.continue()));
  return async () => (await held.next()).value[0];
}

/** Lasts as long as the process. */
export class Project {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "xq 象棋 "));

  constructor() {
    process.on("exit", () => fs.rmSync(this.folder, { recursive: true, maxRetries: 3 }));
    for (const name of ["strings", "fonts", "art", "mml", "engine", "rom"]) {
      fs.cpSync(path.join(checkout, name), this.path(name), { recursive: true });
    }
    // The checkout's cache, if it has one, saves a cold build.
    if (fs.existsSync(path.join(checkout, "out/.cache"))) {
      fs.cpSync(path.join(checkout, "out/.cache"), this.path("out/.cache"), { recursive: true });
    }
  }

  /** In its place, the project of `xqpack init --bare`, with an English source. */
  bare() {
    fs.readdirSync(this.folder).forEach((name) => fs.rmSync(this.path(name), { recursive: true }));
    this.run("init", "--bare", "--source", "en", ".");
    return this;
  }

  withTrialStrings() {
    fs.cpSync(path.join(checkout, "tests/pipeline/web/project"), this.folder, { recursive: true });
    return this;
  }

  /**
   * A draft with English's fonts, and no other translations than these.
   * @param {string} tag
   * @param {Record<string, string>} translations
   */
  withDraft(tag, translations) {
    fs.mkdirSync(this.path(`strings/${tag}`));
    this.write(`strings/${tag}/language.yaml`, `version: 1\nname: Draft ${tag}\norder: 20\ndraft: true\nfallback: en\nfonts: [{font: cubic, offset: -1}, galmuri]\nline-height: 16\nascent: 12\ndescent: 3\n`);
    this.write(`strings/${tag}/trial.yaml`, Object.entries(translations).map((pair) => `${pair.map((text) => JSON.stringify(text)).join(": ")}\n`).join(""));
    return this;
  }

  /** @param {string} name */
  path(name) {
    return path.join(this.folder, name);
  }

  /** @param {string} name */
  read(name) {
    return fs.readFileSync(this.path(name), "utf8");
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    fs.writeFileSync(this.path(name), text);
  }

  /** @param {string[]} words */
  run(...words) {
    return execFileSync(xqpack, [...words, "-C", this.folder], { encoding: "utf8" });
  }

  async serve() {
    const server = spawn(xqpack, ["serve", "--port", "0", "-C", this.folder], { stdio: ["ignore", "pipe", "inherit"] });
    process.prependListener("exit", () => server.kill());
    const ended = once(server, "exit");
    const stop = async () => {
      server.kill("SIGINT");
      return (await ended)[0];
    };
    for await (const line of readline.createInterface(server.stdout)) {
      const address = /http:\S+/.exec(line)?.[0];
      if (address) {
        server.stdout.resume();
        return { address, stop, pid: server.pid };
      }
    }
    throw new Error("xqpack serve ended before it gave an address");
  }
}
