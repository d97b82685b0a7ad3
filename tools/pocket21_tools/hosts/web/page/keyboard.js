// What a computer's key stands for, whatever the keyboard's layout.

const OTHER_ALPHABET = /^[^\p{ASCII}\p{Script=Latin}]/u;

/** The name of a key press among the shortcuts, such as "y", "7" or "enter". */
export function shortcutOf({ key, code, shiftKey }) {
  const typed = key.toLowerCase();
  const [, row, place] = /^(Digit|Key)(.)$/.exec(code) ?? [];
  // French and Czech keyboards type signs on the digits' row, and "-" or "+" would play the hand.
  // With Shift, a sign is meant as typed, like the "*" over an American 8, but it is never NO.
  if (row === "Digit" && !/^\d$/.test(typed) && (!shiftKey || typed === "-")) return place;
  // A Latin layout has its own Y and N somewhere. Any other alphabet goes by the key's position.
  if (row === "Key" && OTHER_ALPHABET.test(typed)) return place.toLowerCase();
  // Hebrew and Greek keyboards have a sign where Q would be, and "/" would open HELP.
  if (code === "KeyQ" && "/;:".includes(typed)) return "q";
  return typed;
}
