// The keyboard, gamepads and the touch controls, which all work the first pad.
import { elements } from "rom/web/dom.js";

/** In libretro's order. */
const BUTTONS = ["b", "y", "select", "start", "up", "down", "left", "right", "a", "x", "l", "r"];

/**
 * A button that the game shows by its letter is the key with that letter.
 * @type {Record<string, string | undefined>}
 */
const KEYS = {
  arrowup: "up", arrowdown: "down", arrowleft: "left", arrowright: "right",
  a: "a", " ": "a", z: "a", b: "b", backspace: "b", x: "x", y: "y", l: "l", r: "r", enter: "start", s: "select",
};

/** By their index in the standard gamepad layout; each is where a SNES pad has it. */
const GAMEPAD = ["b", "a", "y", "x", "l", "r", "l", "r", "select", "start", "", "", "up", "down", "left", "right"];
const STICK_THRESHOLD = 0.5;

/** A tap is held this long, and a gap lasts as long, or the game could miss it. */
const LEAST_FRAMES = 2;

/** Passes presses on to the machine, none too briefly. */
class Pad {
  /** @type {Map<string, string>} The button that each key, finger or gamepad button holds. */
  #holders = new Map();
  /** What is yet to be sent for each button, and when it last changed. */
  #states = BUTTONS.map(() => ({ wanted: false, queue: /** @type {boolean[]} */ ([]), changedAt: -Infinity }));
  #machine;

  /** @param {import("rom/web/emulator.js").Machine} machine */
  constructor(machine) {
    this.#machine = machine;
  }

  /**
   * @param {string} holder
   * @param {string} [button] None to let go.
   */
  hold(holder, button) {
    if (this.#holders.get(holder) === button) {
      return;
    }
    if (button) {
      this.#holders.set(holder, button);
    } else {
      this.#holders.delete(holder);
    }
    this.#queueChanges();
  }

  letGo() {
    this.#holders.clear();
    this.#queueChanges();
  }

  send() {
    const frame = this.#machine.frame();
    this.#states.forEach((state, index) => {
      if (state.queue.length > 0 && frame >= state.changedAt + LEAST_FRAMES) {
        this.#machine.setButton(index, state.queue.shift() ?? false);
        state.changedAt = frame;
      }
    });
  }

  #queueChanges() {
    const held = new Set(this.#holders.values());
    this.#states.forEach((state, index) => {
      if (state.wanted !== held.has(BUTTONS[index])) {
        state.wanted = !state.wanted;
        state.queue.push(state.wanted);
      }
    });
    for (const shown of elements("[data-button]")) {
      shown.classList.toggle("held", held.has(shown.dataset.button ?? ""));
    }
    this.send();
  }
}

/** @param {KeyboardEvent} event */
function buttonOfKey(event) {
  const focus = event.target instanceof Element ? event.target : document.body;
  // An open menu takes its keys before the page sees them. A closed one would take the arrows for itself.
  const activatesControl = focus.closest("button, a, select") && (event.key === "Enter" || event.key === " ");
  if (event.ctrlKey || event.metaKey || event.altKey || activatesControl || focus.closest("dialog")) {
    return undefined;
  }
  // Under an input method or a layout without Latin letters, a key goes by its place.
  const isLatin = /^[ -~]+$/.test(event.key) && event.key !== "Process";
  return KEYS[(isLatin ? event.key : event.code.replace("Key", "")).toLowerCase()];
}

/** @param {Pad} pad */
function listenToKeys(pad) {
  addEventListener("keydown", (event) => {
    const button = buttonOfKey(event);
    if (button) {
      event.preventDefault();
      pad.hold(event.code, button);
    }
  }, true);
  addEventListener("keyup", (event) => pad.hold(event.code), true);
  addEventListener("blur", () => pad.letGo());
}

/** @param {Pad} pad */
function listenToFingers(pad) {
  /** @param {PointerEvent} event */
  const follow = (event) => {
    // A finger may slide from one button to the next.
    const under = event.buttons ? document.elementFromPoint(event.clientX, event.clientY) : null;
    pad.hold(`finger ${event.pointerId}`, under instanceof HTMLElement ? under.dataset.button : undefined);
  };
  for (const side of elements(".pad")) {
    side.addEventListener("pointerdown", follow);
    side.addEventListener("pointermove", follow);
    side.addEventListener("contextmenu", (event) => event.preventDefault());
  }
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => pad.hold(`finger ${event.pointerId}`));
  }
}

/** @param {Pad} pad */
function readGamepads(pad) {
  const held = new Set();
  for (const gamepad of navigator.getGamepads?.() ?? []) {
    gamepad?.buttons.forEach(({ pressed }, index) => pressed && held.add(GAMEPAD[index]));
    [["left", "right"], ["up", "down"]].forEach((ends, axis) => {
      const tilt = gamepad?.axes[axis] ?? 0;
      if (Math.abs(tilt) > STICK_THRESHOLD) {
        held.add(ends[tilt < 0 ? 0 : 1]);
      }
    });
  }
  for (const button of BUTTONS) {
    pad.hold(`gamepad ${button}`, held.has(button) ? button : undefined);
  }
}

/** @param {import("rom/web/emulator.js").Machine} machine */
export function connectControls(machine) {
  const pad = new Pad(machine);
  listenToKeys(pad);
  listenToFingers(pad);
  const eachFrame = () => {
    readGamepads(pad);
    pad.send();
    requestAnimationFrame(eachFrame);
  };
  eachFrame();
}
