// A whole critic: its networks, what they see through, and what is known of its skill and its taste.
import * as v from 'valibot'
import { familiesOf, type Lens } from '../../phenotype/descriptor/lens.ts'
import { between, wholeBetween } from '../../phenotype/schemas.ts'
import type { Phenotype } from '../../phenotype/types.ts'
import type { Voice } from './assist.ts'
import { committeeSchema, MOST_FAMILIES, opinionsOf, type Committee, type Opinion } from './committee.ts'
import type { Row } from './evidence.ts'
import type { Leaning } from './leanings.ts'
import type { Skill } from './skill.ts'

/** Line drawings and pictures from files are pictures too. */
const MEDIA = ['pictures', 'sculpture', 'music'] as const
export type Medium = (typeof MEDIA)[number]

export const mediumOf = (kind: Phenotype['kind']): Medium =>
  kind === 'mesh' ? 'sculpture' : kind === 'score' ? 'music' : 'pictures'

/** All that it takes to give an opinion. */
export interface Taste extends Voice {
  lens: Lens
}

export interface Critic extends Taste {
  name: string
  medium: Medium
  skill: Skill
  leanings: Leaning[]
}

const share = between(0, 1)
const count = wholeBetween(0, 1e9)
const words = v.pipe(v.string(), v.maxLength(200))

export const criticSchema: v.GenericSchema<unknown, Critic> = v.pipe(
  v.object({
    name: words,
    medium: v.picklist(MEDIA),
    lens: v.object({
      side: wholeBetween(16, 256),
      blocks: v.pipe(v.array(words), v.maxLength(MOST_FAMILIES)),
    }),
    committee: committeeSchema,
    skill: v.object({
      verdict: v.picklist(['too little evidence', 'no better than chance', 'has skill']),
      agreement: between(-0.001, 1.001),
      chance: share,
      tested: count,
      curve: v.pipe(v.array(v.object({ seen: count, agreement: between(-0.001, 1.001) })), v.maxLength(1000)),
    }),
    leanings: v.pipe(
      v.array(v.object({ feature: count, likes: words, dislikes: words, strength: between(0, 1.001) })),
      v.maxLength(20),
    ),
  }) as v.GenericSchema<unknown, Critic>,
  v.check(
    ({ lens, committee }) =>
      familiesOf(lens).join() === committee.senses.families.join() || !committee.members.length,
    'its networks do not fit what it sees',
  ),
)

/** Whatever a subject lacks is taken to be ordinary. */
export function opinionOf(committee: Committee, row: Row): Opinion {
  const whole = Array.from(row, (value, at) => (Number.isNaN(value) ? committee.senses.centres[at] : value))
  return opinionsOf(committee, [whole])[0]
}

/** From 0 to 1, for a search to climb. Doubt counts against a work, or the search would seek the critic's blind spots. */
export function approvalOf(committee: Committee, row: Row): number {
  const { score, uncertainty } = opinionOf({ ...committee, scale: undefined }, row)
  const guarded = score - uncertainty / 2
  return 0.5 + guarded / (2 * Math.hypot(2, guarded))
}
