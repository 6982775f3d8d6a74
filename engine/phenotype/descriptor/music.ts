// Describes a piece from its score, with no sound rendered. Every feature runs from about 0 to about 1.
import { brightnessOf, consonanceOf, notesOf } from '../score/impression.ts'
import { hertzOf, pitchClass } from '../score/keys.ts'
import { intervalsOf, measureLine, repetitionIn, shareOf } from '../score/line.ts'
import { barTicks, loopTicks, pulsesOf, stressIn, tickSeconds } from '../score/time.ts'
import { MODES, PARTS, QUARTER, SIXTEENTH, type Part, type Score } from '../score/types.ts'
import { defineBlock, wordless, type Block, type Phrases, type Values } from './block.ts'

const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1)
const spreadOf = (values: readonly number[], mean = meanOf(values)): number =>
  Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2)))
const numbered = (name: string, count: number): string[] =>
  Array.from({ length: count }, (_, at) => `${name}${at}`)
const named = (names: readonly string[], value: (at: number) => number): Values =>
  Object.fromEntries(names.map((name, at) => [name, value(at)]))

const onsetsOf = (score: Score, part: Part): number[] => [
  ...new Set(notesOf(score, part).map(({ at }) => at)),
]

/** From a note every few seconds to a dozen a second. */
export const paceOf = (score: Score, part: Part): number =>
  Math.log2(1 + onsetsOf(score, part).length / (loopTicks(score) * tickSeconds(score))) / 3.7

const CONTOUR = numbered('contour', 8)
const DEGREES = numbered('degree', 12)

const melody = defineBlock<Score>(
  'melody',
  1,
  {
    height: ['a low melody', 'a high melody'],
    range: ['a melody that keeps to a few notes', 'a wide-ranging melody'],
    steps: ['a melody that skips', 'a melody that moves by step'],
    leaps: ['small intervals', 'big leaps'],
    repeats: ['ever-changing pitches', 'repeated notes'],
    turns: ['long runs', 'a zigzag melody'],
    rises: ['falling lines', 'rising lines'],
    repetition: ['a melody that keeps changing', 'a melody that repeats'],
    legato: ['clipped notes', 'flowing notes'],
    ...wordless([...CONTOUR, ...DEGREES]),
  },
  (score) => {
    const lead = notesOf(score, 'lead')
    const [intervals, line, loop] = [intervalsOf(lead), measureLine(lead), loopTicks(score)]
    const height = meanOf(lead.map(({ pitch }) => pitch))
    const sounding = lead.reduce((sum, { length }) => sum + length, 0)
    const during = (stretch: number): number[] =>
      lead
        .filter(({ at }) => Math.floor((at * CONTOUR.length) / loop) === stretch)
        .map(({ pitch }) => pitch - height)
    return {
      height: lead.length && (height - 55) / 30,
      range: line.range / 24,
      steps: line.steps,
      leaps: meanOf(intervals.map(Math.abs)) / 6,
      repeats: 2 * shareOf(intervals, (interval) => interval === 0),
      turns: shareOf(intervals, (interval, at) => interval * intervals[at - 1] < 0),
      rises: shareOf(intervals, (interval) => interval > 0),
      repetition: line.repetition,
      legato: sounding / loop,
      ...named(CONTOUR, (stretch) => 0.5 + meanOf(during(stretch)) / 12),
      ...named(DEGREES, (degree) =>
        lead.reduce(
          (sum, { pitch, length }) =>
            sum + (pitchClass(pitch - score.key.tonic) === degree ? (2.5 * length) / sounding : 0),
          0,
        ),
      ),
    }
  },
)

const rhythm = defineBlock<Score>(
  'rhythm',
  1,
  {
    tempo: ['a slow tempo', 'a fast tempo'],
    leadPace: ['a sparse melody', 'a busy melody'],
    harmonyPace: ['held chords', 'busy chords'],
    bassPace: ['long bass notes', 'a busy bass'],
    drumsPace: ['little or no drumming', 'busy drums'],
    leadOffbeat: ['a melody on the beat', 'a syncopated melody'],
    harmonyOffbeat: ['chords on the beat', 'off-beat chords'],
    bassOffbeat: ['a bass on the beat', 'a syncopated bass'],
    drumsOffbeat: ['drums on the beat', 'syncopated drums'],
    swing: ['straight time', 'swing'],
    lilt: ['plain metres', 'lilting metres'],
    odd: ['even metres', 'odd metres'],
    variety: ['even note lengths', 'mixed note lengths'],
    groove: ['restless rhythms', 'steady rhythms'],
    length: ['short loops', 'long loops'],
    dynamics: ['level playing', 'expressive playing'],
    ...wordless(['kick', 'backbeat', 'cymbals']),
  },
  (score) => {
    const [stress, pulses] = [stressIn(score.metre), pulsesOf(score.metre)]
    const lead = onsetsOf(score, 'lead')
    const gaps = lead.slice(1).map((at, index) => at - lead[index])
    const all = score.tracks.flatMap(({ notes }) => notes)
    const drumming = (...pitches: number[]): number =>
      Math.sqrt(
        notesOf(score, 'drums').filter(({ pitch }) => pitches.includes(pitch)).length / score.bars / 12,
      )
    // A note is syncopated when it is struck on a weak moment and nothing follows on the stronger one.
    function offbeat(part: Part): number {
      const onsets = onsetsOf(score, part).map((at) => at - score.pickup)
      return shareOf(
        onsets,
        (at, index) => stress(at) < 0.5 && onsets[index + 1] > QUARTER * Math.ceil(at / QUARTER),
      )
    }
    return {
      tempo: Math.log2(score.tempo / 55) / 1.7,
      ...named(
        PARTS.map((part) => `${part}Pace`),
        (at) => paceOf(score, PARTS[at]),
      ),
      ...named(
        PARTS.map((part) => `${part}Offbeat`),
        (at) => offbeat(PARTS[at]),
      ),
      swing: Math.sqrt(shareOf(all, ({ at }) => at % SIXTEENTH !== 0)),
      lilt: Number(pulses.length === 3 || pulses[0].length > QUARTER),
      odd: Number([5, 7, 11].includes(score.metre[0])),
      variety: spreadOf(gaps.map(Math.log2)),
      groove: repetitionIn(gaps, 5),
      length: (loopTicks(score) * tickSeconds(score)) / 40,
      dynamics: 8 * spreadOf(all.map(({ velocity }) => velocity)),
      kick: drumming(36, 45),
      backbeat: drumming(37, 38, 39, 48),
      cymbals: drumming(42, 46, 51, 70),
    }
  },
)

const ROOTS = numbered('root', 12)

const harmony = defineBlock<Score>(
  'harmony',
  1,
  {
    darkness: ['bright modes', 'dark modes'],
    minor: ['major chords', 'minor chords'],
    richness: ['plain chords', 'rich chords'],
    changes: ['slow chord changes', 'quick chord changes'],
    variety: ['few chords', 'many different chords'],
    consonance: ['a melody that rubs against its chords', 'a melody that sits in its chords'],
    closes: ['open endings', 'endings that come home'],
    blocks: ['broken chords', 'block chords'],
    sustained: ['short chords', 'sustained chords'],
    register: ['low harmony', 'high harmony'],
    bassMoves: ['a still bass', 'a leaping bass'],
    ...wordless(ROOTS),
  },
  (score) => {
    const { chords, key } = score
    const [voices, loop] = [notesOf(score, 'harmony'), loopTicks(score)]
    const onsets = onsetsOf(score, 'harmony').length
    const spent = (holds: (tones: readonly number[]) => boolean): number =>
      chords.reduce((sum, { tones, length }) => sum + (holds(tones) ? length / loop : 0), 0)
    return {
      darkness: MODES.indexOf(key.mode) / (MODES.length - 1),
      minor: spent(([root, third]) => pitchClass(third - root) === 3),
      richness: spent(({ length }) => length > 3),
      changes: (chords.length * barTicks(score.metre)) / loop / 2,
      variety: new Set(chords.map(({ tones }) => tones[0])).size / 6,
      consonance: consonanceOf(notesOf(score, 'lead'), chords),
      closes: Number(chords.at(-1)!.tones[0] === key.tonic),
      blocks: onsets && 1 - onsets / voices.length,
      sustained: onsets && (meanOf(voices.map(({ length }) => length)) * onsets) / loop,
      register: onsets && (meanOf(voices.map(({ pitch }) => pitch)) - 52) / 18,
      bassMoves: meanOf(intervalsOf(notesOf(score, 'bass')).map(Math.abs)) / 10,
      ...named(ROOTS, (degree) => spent(([root]) => pitchClass(root - key.tonic) === degree)),
    }
  },
)

/** The pitch about which each part usually lies. A kit is numbered roughly from low to high. */
const MIDDLES: Record<Part, number> = { lead: 70, harmony: 61, bass: 42, drums: 44 }

const playingTable = (part: Part): Record<string, Phrases | null> => ({
  [`${part} plays`]: [`no ${part}`, `having ${part}`],
  [`${part} height`]: part === 'bass' ? ['a deep bass', 'a high bass'] : null,
  [`${part} long`]: part === 'drums' ? null : [`short ${part} notes`, `long ${part} notes`],
  [`${part} downbeat`]: [`${part} all through the bar`, `${part} on the first beat`],
  [`${part} sixteenths`]: [`${part} in plain beats`, `${part} in quick subdivisions`],
  ...wordless(['spread', 'mixed', 'beats', 'eighths', 'late'].map((name) => `${part} ${name}`)),
})

function playingOf(score: Score, part: Part): Values {
  const [notes, stress, bar] = [notesOf(score, part), stressIn(score.metre), barTicks(score.metre)]
  const pitches = notes.map(({ pitch }) => pitch - MIDDLES[part])
  const lengths = notes.map(({ length }) => Math.log2(length / SIXTEENTH))
  const moments = notes.map(({ at }) => (at + bar - score.pickup) % bar)
  const stresses = moments.map(stress)
  // The first few notes of a kind are the most noticed.
  const stressed = (...levels: number[]): number =>
    Math.sqrt(shareOf(stresses, (level) => levels.includes(level)))
  return {
    [`${part} plays`]: Number(notes.length > 0),
    [`${part} height`]: 0.5 + meanOf(pitches) / 20,
    [`${part} spread`]: spreadOf(pitches) / 10,
    [`${part} long`]: meanOf(lengths) / 4,
    [`${part} mixed`]: spreadOf(lengths) / 1.5,
    [`${part} downbeat`]: stressed(1),
    [`${part} beats`]: stressed(0.75, 0.5),
    [`${part} eighths`]: stressed(0.25),
    [`${part} sixteenths`]: stressed(0),
    [`${part} late`]: (2 * meanOf(moments)) / bar,
  }
}

/** How each part is played. Most variations change one part's figure, which the other blocks hardly notice. */
const playing = defineBlock<Score>('playing', 1, Object.assign({}, ...PARTS.map(playingTable)), (score) =>
  Object.assign({}, ...PARTS.map((part) => playingOf(score, part))),
)

const QUALITIES = {
  bright: ['a mellow', 'a bright'],
  soft: ['a sharply struck', 'a gently swelling'],
  held: ['a plucked', 'a sustained'],
  rings: ['a damped', 'a ringing'],
  hollow: ['a full-bodied', 'a hollow'],
  chime: ['a smooth', 'a bell-like'],
  chorus: ['a single-voiced', 'a shimmering'],
  vibrato: ['a steady', 'a singing'],
  breath: ['a clean', 'a breathy'],
  squelch: ['a natural', 'a squelchy'],
  reverb: ['a dry', 'a spacious'],
  echo: ['an echo-free', 'an echoing'],
}
const VOICES = ['lead', 'harmony', 'bass'] as const

export function voiceQualities(score: Score, part: Part): Partial<Record<keyof typeof QUALITIES, number>> {
  const { instrument, notes = [], reverb, echo = 0 } = score.tracks.find((track) => track.part === part) ?? {}
  if (!instrument || !('patch' in instrument)) return {}
  const { partials, attack, decay, sustain, release, chime, chorus, vibrato, breath, resonance } =
    instrument.patch
  return {
    bright:
      Math.log2((brightnessOf(instrument) * hertzOf(meanOf(notes.map(({ pitch }) => pitch)))) / 100) / 5,
    soft: Math.log(attack / 0.003) / 5.5,
    held: Math.sqrt(sustain),
    rings: Math.log((release * decay) / 0.002) / 6.5,
    hollow: partials[2] / (partials[1] + partials[2]),
    chime: 1.5 * chime,
    chorus: chorus / 16,
    vibrato: vibrato / 20,
    breath: breath / 0.12,
    squelch: (resonance + 3) / 8,
    reverb,
    echo: 2 * echo,
  }
}

const eachQuality = <Value>(
  value: (part: Part, quality: keyof typeof QUALITIES) => Value,
): Record<string, Value> =>
  Object.fromEntries(
    VOICES.flatMap((part) =>
      Object.keys(QUALITIES).map((quality) => [`${part} ${quality}`, value(part, quality as never)]),
    ),
  )

const timbre = defineBlock<Score>(
  'timbre',
  1,
  eachQuality(
    (part, quality) => [`${QUALITIES[quality][0]} ${part}`, `${QUALITIES[quality][1]} ${part}`] as const,
  ),
  (score) => {
    const voices = new Map<Part, ReturnType<typeof voiceQualities>>(
      VOICES.map((part) => [part, voiceQualities(score, part)]),
    )
    return eachQuality((part, quality) => voices.get(part)![quality] ?? 0)
  },
)

export const SCORE_BLOCKS: readonly Block<Score>[] = [melody, rhythm, harmony, timbre, playing]
