// Ways to choose among candidates.

export interface Spread<T> {
  distance: (a: T, b: T) => number
  /** Multiplies a candidate's distance from those already chosen. */
  merit: (candidate: T) => number
  /** Already on show, so the choice keeps away from these too. */
  present: readonly T[]
  /** Beyond this distance two candidates are simply different, and merit decides. */
  enough: number
}

/** Farthest-point selection: repeatedly takes the best candidate that is least like any taken so far. */
export function chooseVaried<T>(candidates: readonly T[], count: number, spread: Spread<T>): T[] {
  const { distance, merit, present, enough } = spread
  const waiting = candidates.map((candidate) => ({
    candidate,
    merit: merit(candidate),
    gap: Math.min(enough, ...present.map((other) => distance(candidate, other))),
  }))
  const chosen: T[] = []
  while (chosen.length < count && waiting.length > 0) {
    const best = waiting.reduce((a, b) => (b.gap * b.merit > a.gap * a.merit ? b : a))
    waiting.splice(waiting.indexOf(best), 1)
    chosen.push(best.candidate)
    for (const rest of waiting) rest.gap = Math.min(rest.gap, distance(rest.candidate, best.candidate))
  }
  return chosen
}
