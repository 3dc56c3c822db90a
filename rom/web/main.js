// Puts the page together and switches the console on.
import { connectControls } from "rom/web/controls.js";
import { element, elements, embeddedFile } from "rom/web/dom.js";
import { hasEmulator, startEmulator } from "rom/web/emulator.js";
import { game } from "rom/web/game.js";
import { offerSaveFiles } from "rom/web/save_files.js";
import { newSave } from "rom/web/save_format.js";
import { keepSaves, storedSave } from "rom/web/saves.js";
import { fitScreen } from "rom/web/screen.js";
import { recall, remember } from "rom/web/storage.js";
import { offerLanguages, pageLanguage, say } from "rom/web/words.js";

const screen = element("screen", HTMLElement);
const status = element("status", HTMLElement);
// `xqpack serve` opens the game at one string in this way. Such a visit must leave the player's save alone.
const isProof = new URLSearchParams(location.search).has("string");

/**
 * @param {string} id
 * @param {boolean} byDefault
 * @param {(on: boolean) => void} apply
 */
function offerSwitch(id, byDefault, apply) {
  const button = element(id, HTMLButtonElement);
  /** @param {boolean} on */
  const set = (on) => {
    button.setAttribute("aria-pressed", String(on));
    apply(on);
  };
  set((recall(id) ?? String(byDefault)) === "true");
  button.addEventListener("click", () => {
    const on = button.getAttribute("aria-pressed") !== "true";
    remember(id, String(on));
    set(on);
  });
}

function offerTools() {
  offerSwitch("touch", matchMedia("(pointer: coarse)").matches, (on) => document.body.classList.toggle("touch", on));
  const fullScreen = element("full-screen", HTMLButtonElement);
  fullScreen.hidden = !document.fullscreenEnabled;
  fullScreen.addEventListener("click", () => element("console", HTMLElement).requestFullscreen());
  const licences = element("licences", HTMLDialogElement);
  element("show-licences", HTMLButtonElement).addEventListener("click", () => licences.showModal());

  // Otherwise the next Enter would press the page's button again, and not the game's Start.
  const returnToGame = () => screen.focus({ preventScroll: true });
  elements(".tools").forEach((tools) => tools.addEventListener("click", returnToGame));
  licences.addEventListener("close", returnToGame);
  const languages = element("language", HTMLSelectElement);
  languages.addEventListener("change", returnToGame);
  languages.addEventListener("keyup", (event) => event.key === "Escape" && returnToGame());
}

/** @param {import("rom/web/emulator.js").Machine} machine */
function offerSaving(machine) {
  const carryOn = element("carry-on", HTMLButtonElement);
  carryOn.addEventListener("click", () => location.reload());
  /** @param {string} state The id of the one notice to show. */
  const show = (state) => elements("#saved, #not-saved, #outdated").forEach((notice) => (notice.hidden = notice.id !== state));
  show("saved");
  keepSaves(machine, (state) => {
    show(state);
    // Whatever was played here from now on could not be kept.
    if (state === "outdated") {
      machine.halt();
      carryOn.focus();
    }
  });
  offerSaveFiles(machine);
}

/** @param {Blob} rom */
async function play(rom) {
  element("emulator-licence", HTMLElement).textContent = await embeddedFile("LICENSE").text();
  const machine = await startEmulator(rom, isProof ? null : storedSave() ?? newSave(pageLanguage()), (licence) => {
    element("core-licence", HTMLElement).textContent = licence;
  });
  if (!isProof) {
    offerSaving(machine);
  }
  connectControls(machine);
  offerSwitch("sound", true, machine.setSound);
  addEventListener("keydown", machine.wakeSound, true);
  addEventListener("pointerup", machine.wakeSound, true);
  status.hidden = true;
  return machine;
}

document.body.classList.toggle("framed", window.parent !== window);
offerLanguages();
offerTools();
fitScreen();
element("notices", HTMLElement).textContent = await embeddedFile("notices.txt").text();
const rom = embeddedFile("cartridge.sfc");
Object.assign(element("download", HTMLAnchorElement), { href: URL.createObjectURL(rom), download: `${game.name}.sfc` });

/** The running console, or null if it could not start. */
export const machine = await play(rom).catch((error) => {
  console.error(error);
  say(status, hasEmulator() ? "failed" : "no-emulator");
  return null;
});
