// Plays the start of a xiangqi game through a page's own controls.

/** @typedef {import("./console.js").Console} Console */
/** @typedef {(button: string) => Promise<unknown>} Press */

/** From power-on, and from one scene to the next, until presses are heard. */
export const TITLE_FRAMES = 50;
const SCENE_FRAMES = 35;
const STEP_FRAMES = 8;
const BOARD_POINTS = 90;
const FILES = 9;

/**
 * @param {Console} game
 * @param {Press} press
 * @param {string[]} buttons Each leads to another scene.
 */
async function goThrough(game, press, buttons) {
  for (const button of buttons) {
    await press(button);
    await game.run(SCENE_FRAMES);
  }
}

/**
 * @param {Console} game
 * @param {() => Promise<unknown>} pressButton
 * @param {string} what
 * @param {() => Promise<boolean>} holds
 */
function pressUntil(game, pressButton, what, holds) {
  return game.until(what, async () => (await holds()) || pressButton().then(() => game.run(STEP_FRAMES)).then(holds));
}

/**
 * Ends the title's demonstration if it has begun, and puts off the next.
 * @param {Console} game
 * @param {Press} press
 */
export const wakeTitle = (game, press) => goThrough(game, press, ["y"]);

/**
 * From the title, with the first answer to each question.
 * @param {Console} game
 * @param {Press} press
 */
export async function goToHall(game, press) {
  const isOpen = async () => (await game.word("typewriter_slot")) === game.symbol("SLOT_HALL_HALL_DESCRIPTION");
  await wakeTitle(game, press);
  await game.until("the hall", async () => (await isOpen()) || goThrough(game, press, ["a"]).then(isOpen));
}

/**
 * From the title, moves the middle soldier and waits for the computer's reply.
 * @param {Console} game
 * @param {Press} press
 * @param {Buffer} rom
 * @returns {Promise<number[]>} The board.
 */
export async function playFirstMove(game, press, rom) {
  const labels = (game.symbol("hall_entries") & 0x3fffff) + 2;
  const chosenLabel = async () => rom.readUInt16LE(labels + game.symbol("HALL_ENTRY_SIZE") * (await game.word("hall_cursor")));
  await goToHall(game, press);
  await pressUntil(game, () => press("right"), "xiangqi in the hall", async () => (await chosenLabel()) === game.symbol("TEXT_HALL_XIANGQI"));
  // The card, the choice of opponent, the board.
  await goThrough(game, press, ["a", "b", "a"]);

  const soldier = await game.word("board_cursor");
  await pressUntil(game, () => press("a"), "a piece in hand", async () => (await game.word("board_held")) === soldier);
  await press("up");
  await game.until("the point ahead", async () => (await game.word("board_cursor")) === soldier + FILES);
  await press("a");
  await game.until("the computer's reply", async () => (await game.word("xiangqi_ply")) === 2 && !(await game.word("board_sliding")));
  await game.run(STEP_FRAMES);
  return game.bytes("xiangqi_board", BOARD_POINTS);
}

/**
 * From power-on, carries on with the saved game.
 * @param {Console} game
 * @param {Press} press
 * @returns {Promise<number[]>} The board.
 */
export async function resumeGame(game, press) {
  await game.run(TITLE_FRAMES);
  await goToHall(game, press);
  // The hall opens on the game that waits, and asks whether to carry on.
  await goThrough(game, press, ["a"]);
  await press("a");
  await game.until("the saved game", async () => (await game.word("xiangqi_ply")) === 2);
  return game.bytes("xiangqi_board", BOARD_POINTS);
}
