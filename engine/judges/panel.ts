// The judges of an autopilot run, and how one work is put before them.
import { sum } from '../evolution/statistics.ts'
import { describeWith } from '../phenotype/descriptor/block.ts'
import { describe, type Lens } from '../phenotype/descriptor/lens.ts'
import { SCORE_BLOCKS } from '../phenotype/descriptor/music.ts'
import { PREVIEW_SIDE } from '../phenotype/glance.ts'
import { consonanceOf, notesOf } from '../phenotype/score/impression.ts'
import { singability } from '../phenotype/score/line.ts'
import type { Score } from '../phenotype/score/types.ts'
import type { Image, Mesh, Phenotype } from '../phenotype/types.ts'
import { approvalOf, type Taste } from './critic/critic.ts'
import { likeness } from './likeness.ts'
import { MEASURES, type Measure } from './measures/index.ts'
import { MUSIC_AXES, MUSIC_MEASURES } from './measures/music.ts'
import { AXES, type Axis } from './measures/niches.ts'
import { clarity, textureOf } from './measures/substance.ts'
import { ramp, tonesOf } from './measures/tones.ts'
import { traitsOf } from './measures/traits.ts'

/** Each holds all that it needs, so a run goes on as it began whatever becomes of its sources. */
export type Judge = { label: string; weight: number } & (
  | { kind: 'measure'; id: string }
  | { kind: 'critic'; taste: Taste }
  | { kind: 'likeness'; /** RGBA bytes at the preview's size, in base 64. */ target: string }
  | { kind: 'novelty' }
  | { kind: 'rivals'; lens: Lens; kept: number[][] }
)

/** A work, which is drawn at any size that is asked for. */
export interface Candidate {
  phenotype: Phenotype
  picture: (side: number) => Image
}

type Named<Entry> = Omit<Entry, 'of'> & { of(candidate: Candidate): number }

function applied<Subject, Entry extends { of(subject: Subject): number }>(
  entries: readonly Entry[],
  subjectOf: (candidate: Candidate) => Subject,
): Named<Entry>[] {
  return entries.map((entry) => ({ ...entry, of: (candidate) => entry.of(subjectOf(candidate)) }))
}

const previewOf = ({ picture }: Candidate): Image => picture(PREVIEW_SIDE)
const scoreOf = ({ phenotype }: Candidate): Score => phenotype as Score

const stature: Named<Axis> = {
  id: 'stature',
  label: 'Stature',
  ends: ['Squat', 'Tall'],
  of({ phenotype }) {
    const { low, high } = (phenotype as Mesh).bounds
    const [width, height, depth] = high.map((end, axis) => end - low[axis])
    return ramp(Math.log2(height / Math.max(width, depth)), -1.1, 1.1)
  },
}

const [FOR_EYES, FOR_EARS] = [applied(MEASURES, previewOf), applied(MUSIC_MEASURES, scoreOf)]
const [SEEN_AXES, HEARD_AXES] = [applied(AXES, previewOf), applied(MUSIC_AXES, scoreOf)]

export const measuresFor = (kind: Phenotype['kind']): Named<Measure>[] =>
  kind === 'score' ? FOR_EARS : FOR_EYES

/** Measures alone end in one texture, so novelty sits with them. */
export const USUAL_JUDGES: Record<Phenotype['kind'], string[]> = {
  field: ['novelty', 'complexity', 'fractal-dimension', 'colour-harmony'],
  drawing: ['novelty', 'complexity', 'symmetry'],
  mesh: ['novelty', 'complexity', 'symmetry'],
  score: ['novelty', 'consonance', 'zipf'],
}

/** The first two make the usual map. */
export const axesFor = (kind: Phenotype['kind']): Named<Axis>[] =>
  kind === 'score' ? HEARD_AXES : kind === 'mesh' ? SEEN_AXES.toSpliced(1, 0, stature) : SEEN_AXES

/** Most judges can be fooled by a blank, by static, or by a tune that nobody could hum. */
function soundnessOf(candidate: Candidate): number {
  if (candidate.phenotype.kind === 'score') {
    const lead = notesOf(candidate.phenotype, 'lead')
    if (lead.length === 0) return 1
    return Math.min(
      1,
      0.3 + singability(lead, candidate.phenotype.bars),
      0.45 + consonanceOf(lead, candidate.phenotype.chords),
    )
  }
  const texture = textureOf(tonesOf(previewOf(candidate)))
  return Math.min(1, texture.detailed / 0.08, 1.5 * clarity(texture))
}

/** What is known of a work once it has been judged. Novelty and rivals score it afresh in every generation. */
export interface Verdict {
  /** The weighted sum of the scores that never change. */
  settled: number
  soundness: number
  traits: number[]
  niche: [number, number]
  /** For the rivals. */
  row?: Float32Array
}

export function verdictOn(candidate: Candidate, judges: readonly Judge[], axes: readonly string[]): Verdict {
  const { phenotype, picture } = candidate
  const rowFor = (lens: Lens): Float32Array =>
    describe(lens, { phenotype, picture: () => picture(lens.side) })
  const isGuarded =
    phenotype.kind === 'score' || judges.some(({ kind }) => kind !== 'likeness' && kind !== 'measure')
  const soundness = isGuarded ? soundnessOf(candidate) : 1
  function scoreBy(judge: Judge): number {
    switch (judge.kind) {
      case 'measure': {
        const score = measuresFor(phenotype.kind)
          .find(({ id }) => id === judge.id)!
          .of(candidate)
        // The measures of pictures have their own guard.
        return phenotype.kind === 'score' ? soundness * score : score
      }
      case 'critic':
        return soundness * approvalOf(judge.taste.committee, rowFor(judge.taste.lens))
      case 'likeness': {
        const preview = previewOf(candidate)
        return likeness(preview, { ...preview, data: Buffer.from(judge.target, 'base64') as never })
      }
      default:
        return 0
    }
  }
  const [x = 0, y = 0] = axes.map((id) =>
    axesFor(phenotype.kind)
      .find((axis) => axis.id === id)!
      .of(candidate),
  )
  const rivals = judges.find((judge) => judge.kind === 'rivals')
  return {
    settled: sum(judges.map((judge) => judge.weight * scoreBy(judge))),
    soundness,
    traits:
      phenotype.kind === 'score'
        ? [...describeWith(SCORE_BLOCKS, phenotype)]
        : traitsOf(previewOf(candidate)),
    niche: [x, y],
    row: rivals && rowFor(rivals.lens),
  }
}
