// Keeps the cartridge's battery RAM. The emulator's own saving is not used: it can erase a save on a quick reload.
import { fromBase64 } from "rom/web/dom.js";
import { recall, remember } from "rom/web/storage.js";

const CHECK_EVERY_MS = 500;
// A page of the first release that is still open somewhere writes to the old name whenever its game saves.
const NAME = "save-2";
const OLD_NAME = "save";

/** @param {Uint8Array} bytes */
const encode = (bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/** The stored save, as this tab last saw it. */
let seen = recall(NAME);

/** @returns {Uint8Array | null} */
export function storedSave() {
  try {
    const text = seen ?? recall(OLD_NAME);
    return text ? fromBase64(text) : null;
  } catch {
    return null;
  }
}

/**
 * Stores a save for the next start. Every tab that is running is then outdated, this one too.
 * @param {Uint8Array} bytes
 * @returns {boolean} False if the browser blocks storage.
 */
export function replaceSave(bytes) {
  seen = null;
  return remember(NAME, encode(bytes));
}

/**
 * Stores the RAM whenever the game has changed it, but never over a save that this tab has not seen.
 * @param {import("rom/web/emulator.js").Machine} machine
 * @param {(state: "saved" | "not-saved" | "outdated") => void} report
 */
export function keepSaves(machine, report) {
  let known = encode(machine.batteryRam());
  let outdated = false;
  const store = () => {
    if (outdated) {
      return;
    }
    const stored = recall(NAME);
    if (stored && stored !== seen) {
      outdated = true;
      report("outdated");
      return;
    }
    const now = encode(machine.batteryRam());
    if (now && now !== known) {
      const kept = remember(NAME, now);
      if (kept) {
        seen = known = now;
      }
      report(kept ? "saved" : "not-saved");
    }
  };
  setInterval(store, CHECK_EVERY_MS);
  addEventListener("storage", store);
  addEventListener("pagehide", store);
  document.addEventListener("visibilitychange", store);
}
