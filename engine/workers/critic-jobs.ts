// The jobs that describe works and teach critics.
import type { Critic } from '../judges/critic/critic.ts'
import {
  hunchFrom,
  leaningsOf,
  skillByCrossValidation,
  teach,
  type Evidence,
  type Hunch,
  type Sighting,
  type Skill,
  type Teaching,
} from '../judges/critic/index.ts'
import type { Candidate } from '../judges/panel.ts'
import { teachRival } from '../judges/rivals.ts'
import { describe, familiesOf, featuresOf, salienceOf, type Lens } from '../phenotype/descriptor/lens.ts'
import type { Image } from '../phenotype/types.ts'
import { candidateOf, phenotypes, type Subject } from './subjects.ts'

export const rowOf = ({ phenotype, picture }: Candidate, lens: Lens): Float32Array =>
  describe(lens, { phenotype, picture: () => picture(lens.side) })

export type Described = (Subject & { aspect: number }) | { image: Image }

export const criticJobs = {
  describe: ({ subject, lens }: { subject: Described; lens: Lens }): Float32Array =>
    'image' in subject
      ? describe(lens, { picture: () => subject.image })
      : rowOf(candidateOf(phenotypes.memo(subject.specimen), subject.photos, subject.aspect), lens),

  teach({
    evidence,
    lens,
    ...teaching
  }: Teaching & { evidence: Evidence; lens: Lens }): Pick<Critic, 'committee' | 'leanings'> {
    const committee = teach({ ...evidence, families: familiesOf(lens) }, teaching)
    return { committee, leanings: leaningsOf(committee, evidence, featuresOf(lens)) }
  },

  examine: ({ evidence, lens, seed }: { evidence: Evidence; lens: Lens; seed: number }): Skill =>
    skillByCrossValidation({ ...evidence, families: familiesOf(lens) }, seed),

  hunch: ({ grids, lens, seed }: { grids: Sighting[]; lens: Lens; seed: number }): Hunch =>
    hunchFrom({ grids, seed, families: familiesOf(lens), salient: salienceOf(lens) }),

  teachRival,
}
