// The named measures that a search can climb.
import type { Image } from '../../phenotype/types.ts'
import { complexity } from './complexity.ts'
import { contrast } from './contrast.ts'
import { entropy } from './entropy.ts'
import { fractalDimension } from './fractal.ts'
import { colourHarmony } from './harmony.ts'
import { symmetry } from './symmetry.ts'

export interface Measure<Subject = Image> {
  /** Stored with runs and typed on the command line, so it never changes. */
  id: string
  label: string
  about: string
  /** Where the idea comes from. */
  source: string
  /** From 0 to 1, and more is better. */
  of(subject: Subject): number
}

export const MEASURES: readonly Measure[] = [
  {
    id: 'complexity',
    label: 'Complexity',
    about: 'Detail that is hard to compress, short of static.',
    source: 'Machado and Cardoso, “Computing Aesthetics”, 1998',
    of: complexity,
  },
  {
    id: 'entropy',
    label: 'Range of tones',
    about: 'Every tone from black to white, in equal parts.',
    source: 'Rigau, Feixas and Sbert, “Informational Aesthetics Measures”, 2008',
    of: entropy,
  },
  {
    id: 'fractal-dimension',
    label: 'Natural roughness',
    about: 'Outlines about as rough as those of clouds and coasts.',
    source: 'Spehar, Clifford, Newell and Taylor, “Universal Aesthetic of Fractals”, 2003',
    of: fractalDimension,
  },
  {
    id: 'symmetry',
    label: 'Symmetry',
    about: 'One half mirrors the other.',
    source:
      'den Heijer, “Evolving Art using Measures for Symmetry, Compositional Balance and Liveliness”, 2012',
    of: symmetry,
  },
  {
    id: 'colour-harmony',
    label: 'Colour harmony',
    about: 'Hues that are neighbours or opposites on the colour wheel.',
    source: 'Cohen-Or, Sorkine, Gal, Leyvand and Xu, “Color Harmonization”, 2006',
    of: colourHarmony,
  },
  {
    id: 'contrast',
    label: 'Contrast',
    about: 'Light against dark, in shapes both large and small.',
    source: 'Matković and others, “Global Contrast Factor: a New Approach to Image Contrast”, 2005',
    of: contrast,
  },
]
