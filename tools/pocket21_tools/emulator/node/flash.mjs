// The flash chip. rp2040js cannot write it, so the boot ROM's two functions that do become breakpoints.
import fs from 'node:fs';
import memory from './memory.mjs';

const [ERASE, PROGRAM] = [1, 2];
// Typical times of the Pico's W25Q16JV.
const ERASE_NS_PER_BYTE = 45e6 / 4096;
const PROGRAM_NS_PER_BYTE = 0.4e6 / 256;

function withBreakpoints(rom) {
  for (let entry = rom.readUInt16LE(0x14); rom.readUInt16LE(entry); entry += 4) {
    const breakpoint = { RE: ERASE, RP: PROGRAM }[rom.toString('latin1', entry, entry + 2)];
    if (!breakpoint) continue;
    const address = rom.readUInt16LE(entry + 2) & ~1;
    rom.writeUInt16LE(0xbe00 | breakpoint, address);
    rom.writeUInt16LE(0x4770, address + 2); // bx lr
  }
  return new Uint32Array(Uint8Array.from(rom).buffer);
}

export class Flash {
  bytes = memory.flash;
  cut = { operation: 0, torn: false, erase: false }; // counts down to the loss of power
  #kept = null;

  constructor(board, bootrom) {
    this.board = board;
    this.bootrom = withBreakpoints(bootrom);
  }

  // The file follows each operation from `start` on, so however this process ends, it is only a power cut.
  keepIn(path, start) {
    this.#kept = { file: fs.openSync(path, 'r+'), start };
  }

  attach(chip) {
    memory.attachMemory(chip, this.bootrom);
    chip.onBreak = (breakpoint) => {
      const [offset, second, third] = chip.core.registers;
      if (breakpoint === ERASE) {
        this.#operate('erases', offset, second, ERASE_NS_PER_BYTE, () => 255);
      } else if (breakpoint === PROGRAM) {
        const programmed = (i) => this.bytes[offset + i] & chip.readUint8(second + i);
        this.#operate('programs', offset, third, PROGRAM_NS_PER_BYTE, programmed);
      }
    };
  }

  #operate(kind, offset, length, nanosPerByte, result) {
    const { board, bytes } = this;
    const cut = (kind === 'erases' || !this.cut.erase) && --this.cut.operation === 0;
    if (cut) board.powerOff();
    if (cut && !this.cut.torn) return;
    // Torn, it is done up to some byte, and from there on only some bits have changed.
    // That byte is one that matters: most of a page is often padding.
    let end = length;
    while (cut && end > 0 && result(end - 1) === bytes[offset + end - 1]) end--;
    const done = cut ? Math.floor(board.random() * end) : length;
    for (let i = 0; i < length; i++) {
      const changed = i < done ? 255 : board.random() * 256;
      bytes[offset + i] ^= (bytes[offset + i] ^ result(i)) & changed;
    }
    const kept = this.#kept;
    if (kept && offset >= kept.start) fs.writeSync(kept.file, bytes, offset, length, offset - kept.start);
    memory.emptyCache(); // as the SDK does after each erase and each write
    board.stall += done * nanosPerByte;
    board.counts[kind]++;
    board.log('flash', board.now, board.now + board.stall, kind === 'erases', offset, length);
    board.noteActivity();
  }
}
