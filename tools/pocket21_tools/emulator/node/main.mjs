// node main.mjs RP2040JS_FOLDER: an emulated Pico, commanded by one JSON line at a time on stdin.
// Emulated time passes only during a `run` command, while a program holds the serial port, or after `live`.
import net from 'node:net';
import path from 'node:path';
import readline from 'node:readline';
import { pathToFileURL } from 'node:url';
import { Board } from './board.mjs';
import { Controller } from './controller.mjs';

console.warn = () => {}; // rp2040js remarks on each use of a register that it lacks

const SLICE_NS = 2e6; // between looks at the socket
const IDLE_SLICE_NS = 10e6; // with no program connected
const library = await import(pathToFileURL(path.join(process.argv[2], 'dist/esm/index.js')));

let board;
let client = null;
let job = null;
let scheduled = false;
let live = false;
let dueMs = 0; // This is when the wall clock reaches the emulated time.

function reply() {
  process.stdout.write(JSON.stringify({ port: server.address().port, ...board.report() }) + '\n');
}

function deadline({ start, limit, quiet }) {
  return quiet ? Math.min(limit, Math.max(start, board.lastActivity) + quiet) : limit;
}

function pump() {
  scheduled = false;
  let pauseMs = 0;
  if (job) {
    board.runUntil(Math.min(deadline(job), board.now + 10 * SLICE_NS));
    if (board.now >= deadline(job)) {
      job = null;
      reply();
    }
  } else if (client || live) {
    // An idle chip keeps to the wall clock, so that the host's timeouts mean what they say.
    // Time that a busy one has lost is not made up for.
    const slice = client ? SLICE_NS : IDLE_SLICE_NS;
    dueMs = Math.max(dueMs, performance.now() - slice / 1e6) + slice / 1e6;
    board.runUntil(board.now + slice);
    pauseMs = Math.max(Math.floor(dueMs - performance.now()), 0);
  }
  if (!board.powered) client?.destroy();
  if (job || client || live) schedule(pauseMs);
}

function schedule(pauseMs = 0) {
  if (scheduled) return;
  scheduled = true;
  if (pauseMs) setTimeout(pump, pauseMs);
  else setImmediate(pump);
}

const commands = {
  create({ bootrom, seed }) {
    board = new Board(library, Buffer.from(bootrom, 'base64'), seed);
    board.onSerial = (bytes) => client?.write(Buffer.from(bytes));
  },
  run({ limit, quiet }) {
    if (!limit) return;
    job = { start: board.now, limit: board.now + limit, quiet };
    schedule();
  },
  live() {
    live = true;
    // Ctrl-C and Ctrl-Z are for the Python in front, whose end closes the input.
    for (const signal of ['SIGINT', 'SIGTSTP']) process.on(signal, () => {});
    schedule();
  },
  keep: ({ path, offset }) => board.flash.keepIn(path, offset),
  off: () => board.powerOff(),
  on() {
    board.wires.controller = new Controller(board.wires.display.sh1106);
    board.supply.latched = false;
    board.powerOn();
  },
  supply: (fields) => board.supply.change(fields),
  host: () => board.connectHost(),
  contacts: ({ changes }) => board.scheduleContacts(changes),
  display: (display) => board.wires.attachDisplay(display),
  type: ({ data }) => board.type(Buffer.from(data, 'base64')),
  cut: (plan) => (board.flash.cut = plan),
  load: ({ offset, data }) => board.flash.bytes.set(Buffer.from(data, 'base64'), offset),
  dump: () => board.log('dump', Buffer.from(board.flash.bytes).toString('base64')),
};

const server = net.createServer((socket) => {
  client?.destroy();
  client = socket.setNoDelay();
  socket.on('data', (bytes) => board.type(bytes));
  socket.on('error', () => {});
  socket.on('close', () => client === socket && (client = null));
  schedule();
});
server.listen(0, '127.0.0.1', () => {
  const lines = readline.createInterface({ input: process.stdin });
  lines.on('close', () => process.exit());
  process.stdout.on('error', () => process.exit());
  lines.on('line', (line) => {
    const { command, ...rest } = JSON.parse(line);
    commands[command](rest);
    if (!job) reply();
  });
});
