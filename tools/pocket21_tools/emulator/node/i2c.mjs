// The display as the bus sees it: behind the chip's I2C controllers, or behind bit-banged pins.
const FUNCTION_I2C = 3;
const TX_EMPTY = 1 << 4;
const CLOCKS_PER_BYTE = 9;
const READ = 1; // This is rp2040js's I2CMode.Read.

function logTransfer(board, { start, address, acknowledged, data, read = 0 }) {
  const bytes = Buffer.from(data).toString('base64');
  board.log('i2c', start, board.now + board.stall, address, acknowledged, bytes, read);
  board.noteActivity();
  board.wires.controller.write(data);
}

function reaches({ sda, scl }, chip, bus) {
  const serves = (pin, role) => pin % 4 === 2 * bus + role && chip.gpio[pin].functionSelect === FUNCTION_I2C;
  return serves(sda, 0) && serves(scl, 1);
}

export function attachI2C(board, chip) {
  chip.i2c.forEach((i2c, bus) => {
    let transfer = null;
    const hz = () => chip.clkSys / (i2c.sclHighPeriod + i2c.sclLowPeriod);
    const clockByte = () => (board.stall += (CLOCKS_PER_BYTE * 1e9) / hz());
    i2c.onConnect = (address, mode) => {
      const { display } = board.wires;
      if (transfer) logTransfer(board, transfer); // a repeated start
      const keepsUp = hz() < 1010 * display.fastest_khz; // The chip's divider is not exact.
      const answers = mode !== READ || display.answers_reads;
      const acknowledged = display.address === address && keepsUp && answers && reaches(display, chip, bus);
      transfer = { start: board.now + board.stall, address, acknowledged, data: [], read: 0 };
      clockByte();
      i2c.completeConnect(acknowledged);
      // The chip reports its flushed queue as empty; without that, a NACK looks like a timeout.
      if (!acknowledged) i2c.setInterrupts(TX_EMPTY);
    };
    i2c.onWriteByte = (byte) => {
      transfer.data.push(byte);
      clockByte();
      i2c.completeWrite(board.wires.display.address === transfer.address);
    };
    i2c.onReadByte = () => {
      clockByte();
      i2c.completeRead(board.wires.controller.read(transfer.read++));
    };
    i2c.onStop = () => {
      if (transfer) logTransfer(board, transfer);
      transfer = null;
      i2c.completeStop();
    };
  });
}

// Follows the levels of the display's two lines, which is how scan() and SoftI2C find it.
export class BitBangedTarget {
  holdsSda = false;
  #sda = true;
  #scl = true;
  #transfer = null;
  #bits = 0;
  #byte = 0;

  constructor(board, address) {
    this.board = board;
    this.address = address;
  }

  see(sda, scl) {
    if (scl && this.#scl && sda !== this.#sda) this.#startOrStop(!sda);
    else if (this.#transfer && scl && !this.#scl) this.#clockRose(sda);
    else if (this.#transfer && !scl && this.#scl) this.#clockFell();
    this.#sda = sda;
    this.#scl = scl;
  }

  #startOrStop(start) {
    if (this.#transfer?.acknowledged) logTransfer(this.board, this.#transfer);
    this.#transfer = start ? { start: this.board.now, address: null, data: [] } : null;
    this.#bits = 0;
  }

  #clockRose(sda) {
    this.#byte = ((this.#byte << 1) | sda) & 255;
    this.#bits++;
  }

  #clockFell() {
    const transfer = this.#transfer;
    if (this.#bits === 8 && transfer.address === null) {
      transfer.address = this.#byte >> 1;
      transfer.acknowledged = this.#byte === this.address << 1;
    } else if (this.#bits === 8) {
      transfer.data.push(this.#byte);
    }
    this.holdsSda = this.#bits === 8 && transfer.acknowledged;
    this.#bits %= CLOCKS_PER_BYTE;
  }
}
