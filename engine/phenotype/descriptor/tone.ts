// How light and how colourful a picture is, and how far each ranges.
import type { Image } from '../types.ts'
import { defineBlock, wordless } from './block.ts'
import { FAINT, levelsOf } from './sight.ts'
import { correlation, entropyOf, histogramOf, momentsOf, quantilesOf } from './statistics.ts'

const MOST_CHROMA = 0.33

export const tone = defineBlock<Image>(
  'tone',
  1,
  {
    light: ['dark tones', 'light tones'],
    contrast: ['gentle contrast', 'strong contrast'],
    lightSkew: ['dark marks on a light ground', 'light marks on a dark ground'],
    shadows: ['deep shadows', 'pale shadows'],
    highlights: ['dim highlights', 'bright highlights'],
    tones: ['few tones', 'a full range of tones'],
    chroma: ['muted colour', 'vivid colour'],
    chromaSpread: ['evenly strong colour', 'vivid colour beside grey'],
    accents: ['no bright accents', 'bright accents of colour'],
    red: ['a green cast', 'a red cast'],
    yellow: ['cool colour', 'warm colour'],
    redSpread: ['little play of red and green', 'red against green'],
    yellowSpread: ['little play of blue and yellow', 'blue against yellow'],
    warmLights: ['cool lights and warm shadows', 'warm lights and cool shadows'],
    vividLights: ['colour in the shadows', 'colour in the lights'],
    ...wordless(['chromaSkew', 'dullest', 'redSkew', 'yellowSkew', 'redLights', 'redWithYellow']),
  },
  (image) => {
    const level = levelsOf(image)[1]
    const [light, red, yellow, chroma] = [level.light, level.red, level.yellow, level.chroma].map((plane) =>
      momentsOf(plane, FAINT),
    )
    const [shadows, highlights] = quantilesOf(level.light, 1, [0.05, 0.95])
    const [dullest, accents] = quantilesOf(level.chroma, MOST_CHROMA, [0.1, 0.95])
    return {
      light: light.mean,
      contrast: light.spread,
      lightSkew: light.skew,
      shadows,
      highlights,
      tones: entropyOf(histogramOf(level.light, 32, 1)),
      chroma: Math.sqrt(chroma.mean),
      chromaSpread: Math.sqrt(chroma.spread),
      chromaSkew: chroma.skew,
      dullest: Math.sqrt(dullest),
      accents,
      red: red.mean,
      yellow: yellow.mean,
      redSpread: Math.sqrt(red.spread),
      yellowSpread: Math.sqrt(yellow.spread),
      redSkew: red.skew,
      yellowSkew: yellow.skew,
      warmLights: correlation(level.light, level.yellow, FAINT),
      redLights: correlation(level.light, level.red, FAINT),
      vividLights: correlation(level.light, level.chroma, FAINT),
      redWithYellow: correlation(level.red, level.yellow, FAINT),
    }
  },
)
