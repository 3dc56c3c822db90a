// Starts EmulatorJS on the page's own files. Nothing else here knows which emulator runs.
import { embeddedFile } from "rom/web/dom.js";
import { game } from "rom/web/game.js";

/**
 * @typedef {object} Machine
 * @property {() => number} frame
 * @property {(index: number, down: boolean) => void} setButton
 * @property {() => Uint8Array} batteryRam
 * @property {() => void} halt
 * @property {(on: boolean) => void} setSound
 * @property {() => void} wakeSound Browsers allow sound only after a key or a tap.
 */

const SAVE_PATH = `/data/saves/Snes9x/${game.storage}.srm`;
const CORE_FILES = ["extract7z.js", "snes9x-legacy-wasm.data", "snes9x.json"];
const VOLUME = 0.8;
// Square pixels, as the art was drawn, and no messages of RetroArch's over them.
const CORE_SETTINGS = 'snes9x_aspect = "uncorrected"\n';
const RETROARCH_SETTINGS = "video_font_enable = false\n";

export const hasEmulator = () => "EmulatorJS" in window;

/** @param {Uint8Array | null} save */
function adaptGameManager(save) {
  window.EJS_GameManager = class extends window.EJS_GameManager {
    async mountFileSystems() {
      this.mkdir("/data");
      this.mkdir("/data/saves");
      this.FS.mount(this.FS.filesystems.MEMFS, {}, "/data/saves");
      if (save) {
        this.writeFile(SAVE_PATH, save);
      }
    }

    getRetroArchCfg() {
      return super.getRetroArchCfg() + RETROARCH_SETTINGS;
    }
  };
}

/**
 * Unpacking the core takes seconds, so the browser keeps the result for the next visit.
 * @param {Uint8Array} packed
 * @param {() => Promise<unknown>} unpack
 */
async function unpackOnce(packed, unpack) {
  const store = new window.EJS_STORAGE(game.storage, "core");
  const kept = await store.get("core").catch(() => undefined);
  if (kept?.packed.length === packed.length && kept.packed.every((byte, i) => byte === packed[i])) {
    return kept.files;
  }
  const files = await unpack();
  store.put("core", { packed, files }).catch(() => {});
  return files;
}

/**
 * The emulator keeps time by its sound, so it would stand still on a black screen until the browser allows that.
 * Fast-forwarding, at normal speed, goes by the clock instead.
 * @param {EmulatorJS} emulator
 */
function runWithoutSound({ gameManager, Module }) {
  const audio = Module.AL?.currentCtx?.audioCtx;
  const follow = () => gameManager.toggleFastForward(audio?.state === "running" ? 0 : 1);
  gameManager.setFastForwardRatio(1);
  audio?.addEventListener("statechange", follow);
  follow();
}

/**
 * @param {EmulatorJS} emulator
 * @returns {Machine}
 */
function machineOf(emulator) {
  const { gameManager } = emulator;
  return {
    frame: () => gameManager.getFrameNum(),
    setButton: (index, down) => gameManager.simulateInput(0, index, down ? 1 : 0),
    batteryRam: () => gameManager.getSaveFile() ?? new Uint8Array(),
    halt: () => gameManager.toggleMainLoop(0),
    setSound: (on) => emulator.setVolume(on ? VOLUME : 0),
    wakeSound: () => void emulator.Module.AL?.currentCtx?.audioCtx.resume(),
  };
}

/**
 * @param {Blob} rom
 * @param {Uint8Array | null} save
 * @param {(text: string) => void} showCoreLicence The notice is packed with the core.
 * @returns {Promise<Machine>}
 */
export function startEmulator(rom, save, showCoreLicence) {
  const filePaths = Object.fromEntries(CORE_FILES.map((name) => [name, URL.createObjectURL(embeddedFile(name))]));
  adaptGameManager(save);
  return new Promise((resolve, reject) => {
    class Emulator extends window.EmulatorJS {
      // It would ask its makers' server.
      checkForUpdates() {}

      // It has no settings here, and looking for them throws where the browser blocks storage.
      preGetSetting() {
        return null;
      }
      loadSettings() {}
      saveSettings() {}

      // controls.js has the keys, and the gamepads too.
      keyChange() {}

      /** @param {string} name */
      callEvent(name) {
        // "exit" resets the console and unmounts its save, even if the page then stays or is returned to.
        return name === "exit" ? 0 : super.callEvent(name);
      }

      /** @type {EmulatorJS["checkCompression"]} */
      checkCompression(bytes, message, eachFile) {
        const unpack = () => super.checkCompression(bytes, message, eachFile);
        // The ROM comes this way too, once the core runs.
        return this.gameManager ? unpack() : unpackOnce(bytes, unpack);
      }

      getCoreSettings() {
        return CORE_SETTINGS;
      }

      startGame() {
        this.gamepad.terminate();
        showCoreLicence(this.license);
        super.startGame();
        runWithoutSound(this);
        resolve(machineOf(this));
      }

      /** @param {string} message */
      startGameError(message) {
        reject(new Error(message));
      }
    }
    new Emulator("#emulator", {
      system: "snes",
      gameName: game.storage,
      gameUrl: URL.createObjectURL(rom),
      dataPath: "",
      filePaths,
      forceLegacyCores: true,
      disableDatabases: true,
      noAutoFocus: true,
      startOnLoad: true,
    });
  });
}
