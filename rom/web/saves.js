// Keeps the cartridge's battery RAM. The emulator's own saving is not used: it can erase a save on a quick reload.
import { fromBase64 } from "rom/web/dom.js";
import { recall, remember } from "rom/web/storage.js";

const CHECK_EVERY_MS = 500;

/** @param {Uint8Array} bytes */
const encode = (bytes) => btoa(String.fromCharCode(...bytes));

/** @returns {Uint8Array | null} */
export function storedSave() {
  try {
    const text = recall("save");
    return text ? fromBase64(text) : null;
  } catch {
    return null;
  }
}

/**
 * Stores the RAM whenever the game has changed it, so that a tab left idle never undoes the play in another.
 * @param {import("rom/web/emulator.js").Machine} machine
 * @param {(kept: boolean) => void} report
 */
export function keepSaves(machine, report) {
  let known = encode(machine.batteryRam());
  const store = () => {
    const now = encode(machine.batteryRam());
    if (now && now !== known) {
      const kept = remember("save", now);
      known = kept ? now : known;
      report(kept);
    }
  };
  setInterval(store, CHECK_EVERY_MS);
  addEventListener("pagehide", store);
  document.addEventListener("visibilitychange", store);
}
