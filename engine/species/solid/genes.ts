// A solid's genes, and how two lists of steps line up.
import { coatGenes } from '../common/coat.ts'
import { counting, genesIn, paired, SHARE } from '../common/genes.ts'
import type { Gene } from '../contract.ts'
import type { Genome, Step } from './develop.ts'

const DIALS: Record<Step['name'], string[]> = {
  egg: ['height', 'pear shape'],
  vase: ['waves', 'waist', 'shoulder'],
  ring: ['thickness', 'turns', 'width'],
  star: ['arms', 'droop', 'thickness'],
  block: ['roundness', 'height'],
  twist: ['angle'],
  bend: ['angle'],
  taper: ['slope'],
  melt: ['depth', 'fineness'],
  lumps: ['depth', 'fineness'],
  folds: ['depth', 'fineness'],
  flutes: ['count', 'depth', 'slant'],
  bands: ['count', 'depth'],
  knobs: ['fineness', 'height'],
  pits: ['fineness', 'depth'],
  hollow: ['wall', 'rim'],
  lace: ['fineness', 'thickness'],
  cage: ['bars', 'slant', 'thickness'],
  gyroid: ['fineness', 'thickness'],
  tunnels: ['fineness', 'width'],
}

export function genes(genome: Genome): Gene<Genome>[] {
  const gene = genesIn(genome)
  const { body, steps, symmetry } = genome
  return [
    ...DIALS[body].map((dial, at) => gene(`${body} ${dial}`, ['dials', at], SHARE)),
    ...steps.flatMap(({ name, share = 1 }, step) => [
      ...DIALS[name].map((dial, at) => gene(`${name} ${dial}`, ['steps', step, 'dials', at], SHARE)),
      { ...gene(`${name} amount`, ['steps', step, 'share'], SHARE), ...SHARE, value: share },
    ]),
    ...(symmetry === 'radial' ? [gene('symmetry', ['order'], counting(2, 12))] : []),
    gene('colour direction', ['rise'], SHARE, 'colour'),
    ...coatGenes(genome),
  ]
}

/** A step that one of them lacks is given to it with no effect. */
export function align(from: Genome, to: Genome): [Genome, Genome] {
  if (to.body !== from.body) {
    const steps = [{ name: to.body, dials: to.dials, seed: 0 }, ...to.steps]
    to = { ...to, body: from.body, dials: from.dials, steps }
  }
  const pairs = paired(from.steps, to.steps, (a, b) => a.name === b.name && a.seed === b.seed)
  return [
    { ...from, steps: pairs.map(([own, other]) => own ?? { ...other!, share: 0 }) },
    { ...to, steps: pairs.map(([other, own]) => own ?? { ...other!, share: 0 }) },
  ]
}
