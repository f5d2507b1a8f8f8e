// Each makes one vector of the tokens' vectors, from the row `start` on. Scale is left out, as the result is normalised.

function fold(rows, start, combine) {
  const pooled = rows[start].slice();
  for (const row of rows.slice(start + 1)) {
    for (let i = 0; i < pooled.length; i++) pooled[i] = combine(pooled[i], row[i]);
  }
  return pooled;
}

export const POOLINGS = {
  mean: (rows, start) => fold(rows, start, (sum, value) => sum + value),
  max: (rows, start) => fold(rows, start, Math.max),
  cls: (rows, start) => rows[start].slice(),
  last: (rows) => rows.at(-1).slice(),
};
