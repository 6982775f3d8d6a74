// Which screen each of a show's displays goes to, however the system has numbered them today.
import type { Screen } from '../../engine/api/show.ts'

/** Ids and positions change with cables and start-up order, so no one of these settles it. */
function likeness(wanted: Screen, screen: Screen): number {
  const isSameSize = wanted.width === screen.width && wanted.height === screen.height
  const signs = [
    [4, !!wanted.label && wanted.label === screen.label],
    [3, wanted.id === screen.id],
    [2, isSameSize],
    [0.5, wanted.width < wanted.height === screen.width < screen.height],
    [1, wanted.x === screen.x && wanted.y === screen.y],
  ] as const
  return signs.reduce((sum, [worth, holds]) => sum + (holds ? worth : 0), 0)
}

/** The likeliest pairs are made first. Displays that are left take the free screens from the left, while any last. */
export function place(
  wanted: readonly (Screen | undefined)[],
  screens: readonly Screen[],
): (Screen | undefined)[] {
  const fromLeft = screens.toSorted((a, b) => a.x! - b.x! || a.y! - b.y!)
  const pairs = wanted.flatMap((each, display) =>
    fromLeft.map((screen) => ({ display, screen, fit: each ? likeness(each, screen) : 0 })),
  )
  const placed: (Screen | undefined)[] = wanted.map(() => undefined)
  for (const { display, screen } of pairs.sort((a, b) => b.fit - a.fit))
    if (!placed[display] && !placed.includes(screen)) placed[display] = screen
  return placed
}
