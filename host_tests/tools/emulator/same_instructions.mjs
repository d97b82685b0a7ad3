// node same_instructions.mjs RP2040JS_FOLDER EMULATOR_FOLDER: runs every 16-bit opcode in both
// implementations from the same states, and prints how many were compared and which differed.
import path from 'node:path';
import { pathToFileURL } from 'node:url';

const load = (...parts) => import(pathToFileURL(path.join(...parts)));
const { RP2040 } = await load(process.argv[2], 'dist/esm/index.js');
const { attachRegisters, run } = await load(process.argv[3], 'thumb.mjs');
const { default: memory } = await load(process.argv[3], 'memory.mjs');

const [RAM, CODE, DATA, DATA_END] = [0x20000000, 0x400, 0x200, 0x900];
const MISS_CYCLES = 56;
const EDGES = [0, 1, 31, 32, 0x7fffffff, 0x80000000, 0xffffffff];
let seed = 21;
const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) ^ (seed >>> 15);
const pick = (choices) => choices[(random() >>> 0) % choices.length];
const address = () => RAM + DATA + 64 + (random() & 0xfc);
const number = () => pick([pick(EDGES), random(), random() & 31]);

const [ours, theirs] = [new RP2040(), new RP2040()];
memory.attachMemory(ours, []);
attachRegisters(ours.core);
for (let i = DATA; i < DATA_END; i++) ours.sram[i] = theirs.sram[i] = random();
const data = (chip) => Buffer.from(chip.sram.buffer, chip.sram.byteOffset + DATA, DATA_END - DATA);
const state = ({ core }) => `${core.registers} ${core.APSR} ${core.cycles}`;

let compared = 0;
const different = [];
for (let op = 0; op < 0x10000; op++) {
  for (const value of [address, number, number, () => pick([address(), random() & 15])]) {
    const registers = [...Array.from({ length: 13 }, value), address(), value(), RAM + CODE + (random() & 2)];
    const flags = (pick([0, 4, 8]) | (random() & 3)) << 28; // no result is both negative and zero
    const second = random() | 0xf800;
    for (const chip of [ours, theirs]) {
      chip.core.registers.set(registers);
      Object.assign(chip.core, { APSR: flags, cycles: 0 });
      chip.writeUint16(chip.core.PC, op);
      chip.writeUint16(chip.core.PC + 2, second);
    }
    const cycles = run(ours.core, 1);
    if (cycles >= MISS_CYCLES) continue; // A number pointed into the flash, for which rp2040js has no cache.
    if (cycles) {
      theirs.core.executeInstruction();
      compared++;
    }
    if (state(ours) !== state(theirs) || !data(ours).equals(data(theirs))) {
      different.push(op.toString(16));
      data(ours).set(data(theirs));
    }
  }
}
console.log(JSON.stringify({ compared, different: different.slice(0, 20) }));
