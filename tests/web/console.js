// Watches the console that runs in a player's page: its frames, its memory by symbol, and its picture.
// It runs only while a test says so. Else a slow machine would give it time for things of its own, such as the title's demonstration.
/* global manager */

/** @typedef {import("playwright-core").Frame} Frame */

const WRAM_BANKS = 0x7e0000;
const POLL_FRAMES = 5;
const FULL_BRIGHTNESS = 15;
const MOST_FRAMES = 1200;

export class Console {
  /**
   * @param {Frame} frame
   * @param {string} symbolFile
   */
  constructor(frame, symbolFile) {
    this.frame = frame;
    this.symbolFile = symbolFile;
  }

  /** Waits for the emulator to start, and halts it. The page keeps it to itself, so this catches it as it is asked for the frame. */
  async attach() {
    await this.frame.locator("#status[hidden]").waitFor({ state: "attached" });
    await this.frame.evaluate(() => new Promise((resolve) => {
      const { prototype } = window.EJS_GameManager;
      const { getFrameNum } = prototype;
      prototype.getFrameNum = function () {
        prototype.getFrameNum = getFrameNum;
        Object.assign(window, { manager: this });
        this.toggleMainLoop(0);
        resolve(undefined);
        return getFrameNum.call(this);
      };
    }));
    return this;
  }

  /** @param {number} count */
  async run(count) {
    await this.frame.evaluate(async ([frames, mostIdle]) => {
      const end = manager.getFrameNum() + frames;
      manager.toggleMainLoop(1);
      for (let painted = 0; manager.getFrameNum() < end; painted++) {
        if (painted > frames + mostIdle) {
          throw new Error("the console has stopped");
        }
        await new Promise(requestAnimationFrame);
      }
      manager.toggleMainLoop(0);
    }, [count, MOST_FRAMES]);
  }

  /** @param {string} name */
  symbol(name) {
    const value = new RegExp(`^(\\S+) ${name}$`, "m").exec(this.symbolFile)?.[1];
    if (!value) {
      throw new Error(`the cartridge has no symbol ${name}`);
    }
    return parseInt(value.replace(":", ""), 16);
  }

  /**
   * @param {string} name Of a variable in work RAM.
   * @param {number} count
   */
  bytes(name, count) {
    const address = this.symbol(name);
    const offset = address >> 17 === WRAM_BANKS >> 17 ? address - WRAM_BANKS : address & 0xffff;
    return this.frame.evaluate(([from, size]) => {
      const state = manager.getState();
      const heading = "RAM:131072:";
      manager.ramAt ??= new TextDecoder("latin1").decode(state).indexOf(heading) + heading.length;
      const start = manager.ramAt + from;
      return [...state.subarray(start, start + size)];
    }, [offset, count]);
  }

  /** @param {string} name */
  async word(name) {
    const [low, high] = await this.bytes(name, 2);
    return low | (high << 8);
  }

  /** @type {(variable: string, constant: string) => Promise<boolean>} */
  holds = async (variable, constant) => (await this.word(variable)) === this.symbol(constant);

  /** Runs until the latest press has been heard, and a screen is lit and keeps up with the frames. */
  async settle() {
    let lag = -1;
    await this.run(POLL_FRAMES);
    await this.until("a screen that listens", async () => {
      const before = lag;
      lag = await this.word("lag_frames");
      return lag === before && (await this.word("screen_brightness")) === FULL_BRIGHTNESS;
    });
    return this;
  }

  /**
   * Runs until the condition holds. The limit is in emulated frames, so a slow machine does not fail it.
   * @param {string} what
   * @param {() => Promise<boolean>} holds
   */
  async until(what, holds) {
    for (let frames = 0; !(await holds()); frames += POLL_FRAMES) {
      if (frames > MOST_FRAMES) {
        throw new Error(`the console never got to: ${what}`);
      }
      await this.run(POLL_FRAMES);
    }
  }

  /** The largest sample that the emulator sends to the speakers in the next few frames, from 0 to 1. */
  loudness() {
    return this.frame.evaluate(async () => {
      const { audioCtx, gain } = manager.Module.AL.currentCtx;
      const analyser = new AnalyserNode(audioCtx, { fftSize: 8192 });
      gain.connect(analyser);
      manager.toggleMainLoop(1);
      await new Promise((resolve) => setTimeout(resolve, 150));
      manager.toggleMainLoop(0);
      const samples = new Float32Array(analyser.fftSize);
      analyser.getFloatTimeDomainData(samples);
      gain.disconnect(analyser);
      return Math.max(...samples.map(Math.abs));
    });
  }

  /**
   * The screen as the visitor sees it, in the display's pixels.
   * @returns {Promise<string[][]>}
   */
  async picture() {
    const canvas = this.frame.locator("canvas.ejs_canvas");
    const shot = await canvas.screenshot();
    const rows = await pixelsOf(this.frame, `data:image/png;base64,${shot.toString("base64")}`);
    // A canvas between two pixels is painted at the nearer, and its screenshot starts at the one before.
    const { x, y } = (await canvas.boundingBox()) ?? { x: 0, y: 0 };
    return rows.slice(Math.round(y) - Math.floor(y)).map((row) => row.slice(Math.round(x) - Math.floor(x)));
  }
}

/**
 * @param {Frame} frame Decodes it.
 * @param {string} address Of a picture.
 * @returns {Promise<string[][]>} Its colours, cut to the console's five bits a channel.
 */
export async function pixelsOf(frame, address) {
  const rows = await frame.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(image.width, image.height).getContext("2d"));
    context.drawImage(image, 0, 0);
    const words = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
    return Array.from({ length: image.height }, (_, y) =>
      words.subarray(y * image.width, (y + 1) * image.width).map((word) => word & 0xf8f8f8).join(" "));
  }, address);
  return rows.map((row) => row.split(" "));
}
