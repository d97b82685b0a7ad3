// As much of the display's controller as a read needs. Python decodes the picture, but a read cannot wait for it.
const WITH_ARGUMENT = [0x81, 0xa8, 0xad, 0xd3, 0xd5, 0xd9, 0xda, 0xdb];
const [DISPLAY_OFF, DISPLAY_ON] = [0xae, 0xaf];
const [ONE_BYTE, PIXELS] = [0x80, 0x40]; // These are the bits of a control byte.
const DARK = 0x40; // This is a bit of the status byte.
const COLUMNS = 132;

export class Controller {
  #lit = false;
  #page = 0;
  #column = 0;
  #control = 0;
  #awaitsArgument = false;
  #memory = new Uint8Array(8 * COLUMNS);

  constructor(sh1106) {
    this.sh1106 = sh1106;
  }

  write(data) {
    for (let at = 0; at < data.length; ) {
      this.#control = data[at];
      const end = this.#control & ONE_BYTE ? at + 2 : data.length;
      for (const byte of data.slice(at + 1, end)) {
        if (this.#control & PIXELS) this.#memory[this.#advance()] = byte;
        else this.#follow(byte);
      }
      at = end;
    }
  }

  // `index` counts the bytes of this read. Only an SH1106 gives its memory, after one dummy byte.
  read(index) {
    if (this.sh1106 && this.#control & PIXELS) return index ? this.#memory[this.#advance()] : 0;
    return (this.#lit ? 0 : DARK) | (this.sh1106 ? 0x08 : 0x03);
  }

  #advance() {
    return this.#page * COLUMNS + this.#column++;
  }

  #follow(code) {
    if (this.#awaitsArgument) this.#awaitsArgument = false;
    else if (WITH_ARGUMENT.includes(code)) this.#awaitsArgument = true;
    else if (code < 0x10) this.#column = (this.#column & 0xf0) | code;
    else if (code < 0x20) this.#column = (this.#column & 0x0f) | ((code & 15) << 4);
    else if (code >= 0xb0 && code <= 0xb7) this.#page = code & 7;
    else if (code === DISPLAY_OFF || code === DISPLAY_ON) this.#lit = code === DISPLAY_ON;
  }
}
