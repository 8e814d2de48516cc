// The ways to play a grid's wild cards that are worth scoring, in the order that Python tries them.

const MOST_PLACINGS = 1024;

/**
 * A wild card may change only to be in a match, so readings are built a match at a time.
 * @type {(grid: Grid, tables: Tables) => Grid[]}
 */
export function readings(grid, tables) {
  /** @type {(card: string | null) => string | null} */
  const rankOf = (card) => card && tables.cards[card].rank;
  /** @type {(played: Grid, positions: number[]) => number[]} */
  const wildAmong = (played, positions) =>
    positions.filter((p) => played[p] && rankOf(played[p]) === tables.wild);
  const wilds = wildAmong(grid, [...grid.keys()]);
  if (!wilds.length) return [grid];

  const ranks = [...new Set(grid.map(rankOf))].filter((rank) => rank && rank !== tables.wild);
  const found = new Map([[grid.join(" "), grid]]);
  /** @param {Grid[]} grids */
  function keep(grids) {
    for (const played of grids) found.set(played.join(" "), played);
  }
  /** @type {(more: (played: Grid) => Grid[]) => void} */
  const grow = (more) => keep([...found.values()].flatMap(more));

  for (const { positions } of tables.shapes) {
    grow((played) => {
      const free = wildAmong(played, positions);
      const fixed = positions.filter((p) => !free.includes(p)).map((p) => rankOf(played[p]));
      const possible = ranks.filter((rank) => fixed.every((other) => other === rank));
      return possible.map((rank) => put(played, free, Array(free.length).fill(rank)));
    });
  }
  if (tables.anywhere) {
    // Here it matters only how many wild cards go to each rank.
    const value = (p = 0) => tables.cards[grid[p] ?? ""].value;
    wilds.sort((a, b) => value(b) - value(a));
    grow((played) => {
      const free = wildAmong(played, wilds);
      return spreads(ranks, free.length).map((chosen) => put(played, free, chosen));
    });
    // With blocks it also matters which go where, unless a freak hand has too many ways.
    if (tables.shapes.length && (ranks.length + 1) ** wilds.length <= MOST_PLACINGS) {
      for (const p of wilds)
        grow((played) => [grid[p], ...ranks].map((c) => put(played, [p], [c])));
    }
  }
  /** @param {Grid} played */
  const changed = (played) => wilds.filter((p) => played[p] !== grid[p]).length;
  return [...found]
    .sort(([a, first], [b, second]) => changed(first) - changed(second) || (a < b ? -1 : 1))
    .map(([, played]) => played);
}

/** Every choice of up to `most` ranks, with repeats. @type {(ranks: Grid, most: number) => Grid[]} */
const spreads = (ranks, most) =>
  ranks.flatMap((rank, index) =>
    most ? [[], ...spreads(ranks.slice(index), most - 1)].map((rest) => [rank, ...rest]) : [],
  );

/** @type {(played: Grid, positions: number[], cards: Grid) => Grid} */
const put = (played, positions, cards) =>
  played.map((card, p) => cards[positions.indexOf(p)] ?? card);
