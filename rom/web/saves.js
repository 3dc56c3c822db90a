// Keeps the cartridge's battery RAM. The emulator's own saving is not used: it can erase a save on a quick reload.
import { fromBase64 } from "rom/web/dom.js";
import { recall, remember } from "rom/web/storage.js";

const CHECK_EVERY_MS = 500;

/** @param {Uint8Array} bytes */
const encode = (bytes) => btoa(String.fromCharCode(...bytes));

/** The stored save, as this tab last saw it. */
let seen = recall("save");

/** @returns {Uint8Array | null} */
export function storedSave() {
  try {
    return seen ? fromBase64(seen) : null;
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
  return remember("save", encode(bytes));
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
    const stored = recall("save");
    if (stored && stored !== seen) {
      outdated = true;
      report("outdated");
      return;
    }
    const now = encode(machine.batteryRam());
    if (now && now !== known) {
      const kept = remember("save", now);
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
