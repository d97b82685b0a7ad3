// What a load and an undo do to the saves. A history is { files, others, untouched }: the save in
// play, the saves that Undo leads to in turn, and whether `files` is a backup just as it was loaded.

const MOST_OTHERS = 8;

export const isEmpty = (files) => !Object.keys(files).length;

export function same(one, other) {
  const names = Object.keys({ ...one, ...other });
  return names.every((name) => one[name] === other[name]);
}

/** Also names the save that no longer fits, if any, as `dropped`. */
export function afterLoad({ files, others, untouched }, incoming) {
  // A backup that was only looked at goes last, so the first Undo leads to the player's own save.
  const all = untouched ? [...others, files] : [files, ...others];
  const kept = all.filter((save) => !isEmpty(save) && !same(save, incoming));
  const dropped = kept.length > MOST_OTHERS ? kept.pop() : undefined;
  return { history: { files: incoming, others: kept, untouched: true }, dropped };
}

export function afterUndo({ files, others: [next, ...rest] }) {
  return { files: next, others: [...rest, files], untouched: false };
}
