// Sizes the picture so that the console's pixels are square and sharp.
import { element } from "rom/web/dom.js";

const WIDTH = 256;
const HEIGHT = 224;
// On a dense display uneven pixels cannot be seen, so a whole factor is not worth a much smaller picture.
const DENSE_DISPLAY = 2;
const LEAST_SHARE = 0.9;

export function fitScreen() {
  const stage = element("stage", HTMLElement);
  const { style } = element("screen", HTMLElement);
  const fit = () => {
    const room = stage.getBoundingClientRect();
    const largest = Math.min(room.width / WIDTH, room.height / HEIGHT) * devicePixelRatio;
    const whole = Math.floor(largest);
    const fills = whole === 0 || (devicePixelRatio >= DENSE_DISPLAY && whole < largest * LEAST_SHARE);
    const scale = (fills ? largest : whole) / devicePixelRatio;
    style.width = `${WIDTH * scale}px`;
    style.height = `${HEIGHT * scale}px`;
    style.left = `${Math.floor((room.width - WIDTH * scale) / 2)}px`;
    style.top = `${Math.floor((room.height - HEIGHT * scale) / 2)}px`;
  };
  new ResizeObserver(fit).observe(stage);
  addEventListener("resize", fit);
  fit();
}
