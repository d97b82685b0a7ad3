// Turns the screen's words into phrases that make sense by ear.

const RANKS = { A: "ace", J: "jack", Q: "queen", K: "king" };
const SUITS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
const MARKS = { B: "bust", W: "win", L: "loss", T: "tie", S: "surrendered" };
const PLAYS = {
  H: "hit",
  S: "stand",
  P: "split",
  D: "double or else hit",
  Ds: "double or else stand",
  R: "surrender or else hit",
  Rs: "surrender or else stand",
  Rp: "surrender or else split",
};
const SHORT = { BJ: "blackjack", INS: "insurance", "2X": "doubled" };
const HOLDER = /^(other( player)? \d|you|dealer)$/i;
const CARD = /^(10|[2-9AJQK])([SHDC])$/;
const UP_CARDS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"]; // the strategy card's columns
const FEWEST_COLUMNS = 6; // The NO SAVE sign may cover the headings of the others.

const rank = (name) => RANKS[name] ?? name;
const isPlay = (word) => Object.hasOwn(PLAYS, word);

export function phrases(drawn) {
  const words = inOrder(drawn);
  const spoken = [];
  let onCard = false;
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    const headings = countHeadings(words.slice(at));
    if (headings >= FEWEST_COLUMNS && words[at - 1] === "1") {
      spoken.splice(-2); // These are a graph's axis, from 0.
      at += headings - 1;
    } else if (headings >= FEWEST_COLUMNS) {
      onCard = true;
      at += headings - 1; // Each row names the dealer's cards itself.
    } else if (onCard && isPlay(words[at + 1])) {
      const plays = [];
      while (isPlay(words[at + 1])) plays.push(words[++at]);
      spoken.push(`${spellHand(word)}: ${spellPlays(plays)}`);
    } else if (/^[a-z]/.test(word) && words[at - 1]?.includes(" ")) {
      spoken.push(`${spoken.pop()} ${word}`); // A sentence goes on in the next line.
    } else if (/^PLAYER \d$/.test(words[at + 2]) && words.includes("BANKROLL")) {
      const bet = word.startsWith("$") ? `bet ${word}` : "no bet";
      spoken.push(`${words[at + 2]} has ${words[at + 1]}, ${bet}`);
      at += 2;
    } else if (word === "BANKROLL" && words[at + 1] === "BET") {
      at++; // Each player's row says what its figures are.
    } else {
      spoken.push(spell(word, words[at - 1]));
    }
  }
  return spoken.filter(Boolean);
}

/** A hand is told as its holder, cards, total and mark, whichever was drawn first. */
function inOrder(drawn) {
  const words = [];
  const isCard = (word) => CARD.test(word);
  const listsHands = drawn[0] === "CARDS OF THE ROUND";
  let held = 0; // The cards before this place have their holder.
  for (const word of drawn) {
    let place = words.length;
    const isHolder = HOLDER.test(word) || (listsHands && /^P\d$/.test(word));
    if (isHolder && words.slice(held).some(isCard)) {
      place = words.findLastIndex(isCard);
      while (place > held && isCard(words[place - 1])) place--;
      held = words.length + 1;
    } else if (/^\d+$/.test(word) && Object.hasOwn(MARKS, words.at(-1)) && isCard(words.at(-2))) {
      place--;
    }
    words.splice(place, 0, word);
  }
  return words;
}

/** A number that has a play after it is no heading, but the name of the first row. */
function countHeadings(words) {
  const end = UP_CARDS.findIndex((up, at) => words[at] !== up || isPlay(words[at + 1]));
  return end < 0 ? UP_CARDS.length : end;
}

function spell(word, before) {
  const card = CARD.exec(word);
  if (card) return `${rank(card[1])} of ${SUITS[card[2]]}`;
  if (word === ">") return "in play";
  if (word === "s") return "seconds";
  // A letter is a hand's mark only after its total. In a legend it is just the letter.
  if (word.length === 1 && /^\d+$/.test(before)) return MARKS[word] ?? word;
  return word
    .replace(/\b(BJ|INS|2X)\b(?! [a-z])/g, (short) => SHORT[short]) // HELP's legend spells them.
    .replace(/\bP([12])\b/, "player $1")
    .replace(/\$?_$/, "");
}

/** A row of the card is named like 16, A,7, s18 or 10s. */
function spellHand(name) {
  if (name === "10s") return "10 and 10";
  return name.replace(/^s/, "soft ").split(",").map(rank).join(" and ");
}

/** Neighbouring cells with the same play are told together: "stand against 2 to 6". */
function spellPlays(plays) {
  const runs = [];
  for (const [column, play] of plays.entries()) {
    const up = rank(UP_CARDS[column]);
    if (runs.at(-1)?.play === play) runs.at(-1).to = ` to ${up}`;
    else runs.push({ play, from: up, to: "" });
  }
  return runs.map(({ play, from, to }) => `${PLAYS[play]} against ${from}${to}`).join("; ");
}
