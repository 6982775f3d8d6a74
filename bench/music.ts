// Founders' melodies and variety, read from their scores.
import { readdirSync, readFileSync } from 'node:fs'
import { Random } from '../engine/evolution/random.ts'
import { topLine } from '../engine/formats/midi/melody.ts'
import { readMidi } from '../engine/formats/midi/read.ts'
import { openFile } from '../engine/formats/open.ts'
import { notesOf } from '../engine/phenotype/score/impression.ts'
import { measureLine, type Line } from '../engine/phenotype/score/line.ts'
import type { Pitched, Score } from '../engine/phenotype/score/types.ts'
import { motifsHeard } from '../engine/species/music/melody.ts'
import { develop } from '../engine/species/specimen.ts'
import { hasOutsideData, NO_OUTSIDE_DATA, outside } from '../engine/testing/outside.ts'
import { Rig } from '../engine/testing/rig.ts'
import { percent, print, spread } from './report.ts'

const [GRIDS, SHUFFLES] = [10, 20]
const MEASURES = ['steps', 'range', 'repetition'] as const

/** First generations of 24, as the nursery chooses them. */
async function firstGrids(): Promise<unknown[][]> {
  const rig = new Rig()
  const grids: unknown[][] = []
  for (let seed = 7001; grids.length < GRIDS; seed++)
    grids.push((await rig.breed('music', seed, { count: 24 })).map(({ genome }) => genome))
  await rig.close()
  return grids
}

const scoreOf = (genome: unknown): Score => develop({ species: 'music', genome }) as Score
const leadOf = (genome: unknown): readonly Pitched[] => notesOf(scoreOf(genome), 'lead')

function compare(tunes: (readonly Pitched[])[], founders: (readonly Pitched[])[]): void {
  const real = tunes.map(measureLine)
  const isWithin = (line: Line): boolean =>
    MEASURES.every(
      (name) => real.some((low) => low[name] <= line[name]) && real.some((high) => high[name] >= line[name]),
    )
  const random = new Random(1)
  const shuffled = tunes.flatMap((tune) => Array.from({ length: SHUFFLES }, () => random.shuffled(tune)))
  for (const [label, melodies] of Object.entries({ real: tunes, founders, shuffled })) {
    const lines = melodies.map(measureLine)
    print(`  ${label}: within all three real ranges`, percent(lines.map(isWithin)))
    for (const name of MEASURES)
      print(
        `    ${name}`,
        spread(
          lines.map((line) => line[name]),
          name === 'range' ? 0 : 2,
        ),
      )
  }
}

export async function leads(): Promise<void> {
  if (!hasOutsideData) return print('', NO_OUTSIDE_DATA)
  const founders = (await firstGrids()).flat().map(leadOf)
  const paths = readdirSync(outside('midi')).map((name) => outside(`midi/${name}`))
  print('against the samples’ whole melodies', '')
  compare(
    paths.map((path) => topLine(readMidi(readFileSync(path)).voices[0])),
    founders,
  )
  // A hymn's first verse may repeat nothing, so these ranges are much the wider.
  print('against their first sixteen bars', '')
  const opened = await Promise.all(paths.map((path) => openFile(path)))
  compare(
    opened.map(({ pieces }) => leadOf(pieces[0].genome)),
    founders,
  )
}

export async function moods(): Promise<void> {
  const grids = await firstGrids()
  const scores = grids.map((grid) => grid.map(scoreOf))
  const kinds: Record<string, (score: Score) => string> = {
    moods: ({ mood }) => mood,
    metres: ({ metre }) => metre.join(),
    'lead instruments': ({ tracks }) => tracks[0].instrument.name,
  }
  for (const [label, kindOf] of Object.entries(kinds))
    print(
      `${label} among 24, in ${GRIDS} grids`,
      spread(
        scores.map((grid) => new Set(grid.map(kindOf)).size),
        0,
      ),
    )
  const heard = grids.flat().map(motifsHeard)
  print('a motif comes again note for note', percent(heard.map(({ repeats }) => repeats)))
  print('a motif comes again changed', percent(heard.map(({ varies }) => varies)))
}
