// The OLED: 128x64 square pixels, all of one size.

const WIDTH = 128;
const HEIGHT = 64;
const LIT = [223, 244, 255, 255];
const DIMMEST = 0.3; // an OLED at contrast 0 still glows
const LEAST_FILL = 0.86; // of the window, before a whole scale is given up for a fitting one

export class Display {
  #canvas;
  #picture = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  #shown = "";

  constructor(canvas) {
    this.#canvas = canvas;
    new ResizeObserver(() => this.#fit()).observe(canvas.parentElement);
    addEventListener("resize", () => this.#fit()); // zooming changes only the pixel ratio
    this.#fit();
  }

  show({ frame, contrast, flipped }) {
    this.#canvas.style.opacity = DIMMEST + (1 - DIMMEST) * Math.cbrt(contrast / 255);
    this.#put(frame, flipped);
  }

  clear() {
    this.#put(new Uint8Array((WIDTH * HEIGHT) / 8), false);
  }

  #put(frame, flipped) {
    const shown = frame.join() + flipped;
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#picture.getContext("2d").putImageData(imageOf(frame, flipped), 0, 0);
    this.#paint();
  }

  #fit() {
    const canvas = this.#canvas;
    const room = (canvas.parentElement.clientWidth * devicePixelRatio) / WIDTH;
    const whole = Math.floor(room) / room >= LEAST_FILL;
    // Shrinking a larger picture softens only the edge of each pixel.
    const scale = whole ? Math.floor(room) : 2 * Math.ceil(room);
    canvas.width = WIDTH * scale;
    canvas.height = HEIGHT * scale;
    canvas.style.width = `${(WIDTH * (whole ? scale : room)) / devicePixelRatio}px`;
    canvas.style.imageRendering = whole ? "pixelated" : "auto";
    this.#paint();
  }

  #paint() {
    const { width, height } = this.#canvas;
    const context = this.#canvas.getContext("2d");
    context.clearRect(0, 0, width, height);
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#picture, 0, 0, width, height);
  }
}

function imageOf(frame, flipped) {
  const image = new ImageData(WIDTH, HEIGHT);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const at = flipped ? WIDTH * HEIGHT - 1 - (y * WIDTH + x) : y * WIDTH + x;
      if ((frame[(y >> 3) * WIDTH + x] >> (y & 7)) & 1) image.data.set(LIT, 4 * at);
    }
  }
  return image;
}
