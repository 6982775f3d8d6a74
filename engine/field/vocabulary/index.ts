// Every function that `expression` and `program` genomes may call. Stored works depend on what each
// one draws, so a released definition never changes: add a new one instead.
import { arithmetic } from './arithmetic.ts'
import type { Definition } from './definition.ts'
import { fractals } from './fractals.ts'
import { marks } from './marks.ts'
import { motion } from './motion.ts'
import { paint } from './paint.ts'
import { patterns } from './patterns.ts'
import { shapes } from './shapes.ts'
import { sims } from './sims.ts'
import { symmetry } from './symmetry.ts'
import { warps } from './warps.ts'

export const families = {
  patterns,
  fractals,
  shapes,
  marks,
  warps,
  symmetry,
  paint,
  motion,
  arithmetic,
  sims,
}
export type Family = keyof typeof families

export const vocabulary: ReadonlyMap<string, Definition & { family: Family }> = new Map(
  Object.entries(families).flatMap(([family, definitions]) =>
    definitions.map((definition) => [definition.name, { ...definition, family: family as Family }] as const),
  ),
)
