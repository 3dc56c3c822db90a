// Plays the start of a xiangqi game through a page's own controls. Each press goes by what the console shows.

/** @typedef {import("./console.js").Console} Console */
/** @typedef {(button: string) => Promise<unknown>} Press */

const MOST_PRESSES = 20;
const AWAITS_A_PERSON = 1;
const BOARD_POINTS = 90;
const FILES = 9;

/**
 * @param {Console} game
 * @param {Press} press
 * @param {string} what
 * @param {() => Promise<string | false>} nextButton None once it is there.
 */
async function steer(game, press, what, nextButton) {
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    await game.settle();
    const button = await nextButton();
    if (!button) {
      return;
    }
    await press(button);
  }
  throw new Error(`no press led to ${what}, from the screen ${await game.word("shown_screen")}`);
}

/**
 * From the title, as one who has played before.
 * @param {Console} game
 * @param {Press} press
 */
export const goToHall = (game, press) => steer(game, press, "the hall", async () => {
  const isAtBeginner = (await game.holds("speech_string", "TEXT_WELCOME_EXPERIENCE")) && (await game.word("menu_cursor")) === 0;
  return !(await game.holds("shown_screen", "SCREEN_HALL")) && (isAtBeginner ? "down" : "a");
});

/** @type {(game: Console, press: Press) => Promise<void>} From its place in the hall, with the first answer to each question. */
const goToBoard = (game, press) => steer(game, press, "the board", async () => (await game.word("match_playing")) === 0 && "a");

/** @type {(game: Console) => Promise<boolean>} The game is saved by then. */
const awaitsPerson = async (game) => (await game.word("xiangqi_awaiting")) === AWAITS_A_PERSON;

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
  await steer(game, press, "xiangqi", async () => (await chosenLabel()) !== game.symbol("TEXT_HALL_XIANGQI") && "down");
  await goToBoard(game, press);

  await game.until("the first turn", () => awaitsPerson(game));
  const soldier = await game.word("board_cursor");
  await steer(game, press, "a piece in hand", async () => (await game.word("board_held")) !== soldier && "a");
  await steer(game, press, "the point ahead", async () => (await game.word("board_cursor")) !== soldier + FILES && "up");
  await press("a");
  await game.until("the computer's reply", async () => (await game.word("xiangqi_ply")) === 2 && (await awaitsPerson(game)));
  return game.bytes("xiangqi_board", BOARD_POINTS);
}

/**
 * From power-on, carries on with the saved game, on which the hall opens.
 * @param {Console} game
 * @param {Press} press
 * @returns {Promise<number[]>} The board.
 */
export async function resumeGame(game, press) {
  await goToHall(game, press);
  await goToBoard(game, press);
  await game.until("the saved game", async () => (await game.word("xiangqi_ply")) === 2);
  return game.bytes("xiangqi_board", BOARD_POINTS);
}
