// The command line's WAV files, which need a display.
import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { golden } from '../engine/testing/golden.ts'
import { joinOf, loudnessOf, notesIn, samplesOf, shareHeard } from '../engine/testing/sound.ts'
import { root } from './app.ts'
import { expect, test } from './fixture.ts'

const cultivar = (home, words) =>
  execFileSync('node', [join(root, 'bin/cultivar.js'), ...words.split(' '), '--out', home], {
    env: { ...process.env, XDG_DATA_HOME: home },
    encoding: 'utf8',
  })
    .trim()
    .split('\n')

const furthest = (a, b) => a.reduce((most, sample, at) => Math.max(most, Math.abs(sample - b[at])), 0)

test('founders are matched in loudness, under the ceiling, and seamless', ({ home }) => {
  const founders = cultivar(home, 'new --species music --count 6 --bars 4 --seed 2')
  const sounds = cultivar(home, `export ${founders.join(' ')} --format wav`)
  expect(sounds).toHaveLength(6)
  for (const path of sounds) {
    const { lufs, truePeak } = loudnessOf(path)
    expect(Math.abs(lufs + 18)).toBeLessThanOrEqual(2)
    expect(truePeak).toBeLessThanOrEqual(-1)
    expect(joinOf(samplesOf(path))).toBeLessThan(2)
  }
  const format = execFileSync('ffprobe', ['-v', 'error', '-show_streams', sounds[0]], { encoding: 'utf8' })
  expect(format).toMatch(/pcm_s24le[^]*sample_rate=48000\nchannels=2/)
})

test('the loop, its stems, its repeats and its MIDI file agree', ({ home }) => {
  const [work] = cultivar(
    home,
    'new --species music --count 1 --seed 5 --bars 4 --metre 4/4 --tempo 110 --parts lead,harmony,bass,drums',
  )
  const made = (words) => cultivar(home, `export ${work} --format ${words}`)
  const [loop] = made('wav').map(samplesOf)
  expect(loop.length).toBe(Math.round((16 * 60 * 48_000) / 110))

  const stems = made('wav --stems').map(samplesOf)
  expect(stems.map(({ length }) => length)).toEqual(Array(4).fill(loop.length))
  // The limiter parts them only at the highest peaks.
  const summed = loop.map((own, at) =>
    Math.abs(own) > 0.55 ? own : stems.reduce((sum, stem) => sum + stem[at], 0),
  )
  expect(furthest(summed, loop)).toBeLessThan(2e-3)

  const [thrice] = made('wav --repeats 3').map(samplesOf)
  expect(furthest(loop, thrice.subarray(2 * loop.length))).toBeLessThan(2e-3)
  expect(thrice.length).toBeGreaterThan(3 * loop.length + 48_000)
  expect(furthest(thrice.subarray(-4800), Array(4800).fill(0))).toBeLessThan(1e-3)

  const { Lead } = notesIn(readFileSync(made('mid')[0]))
  expect(shareHeard(stems[0], Lead)).toBeGreaterThan(0.95)
  expect(
    shareHeard(
      stems[0],
      Lead.map((note) => ({ ...note, pitch: note.pitch + 1 })),
    ),
  ).toBeLessThan(0.2)
})

test('golden pieces sound as they always have', ({ home }) => {
  /** Decibels in each tenth of a second, of the sound and of its treble. */
  function profileOf(file) {
    const path = join(home, 'golden.cultivar')
    writeFileSync(path, JSON.stringify(file))
    const samples = samplesOf(cultivar(home, `export ${path} --format wav --overwrite`)[0])
    return [samples, samples.map((sample, at) => sample - samples.at(at - 1))].flatMap((signal) =>
      Array.from({ length: Math.floor(signal.length / 4800) }, (_, block) => {
        const power = signal
          .subarray(4800 * block, 4800 * (block + 1))
          .reduce((sum, each) => sum + each * each, 0)
        return Math.round(100 * Math.log10(power / 4800)) / 10
      }),
    )
  }
  const entries = golden(join(import.meta.dirname, 'golden/sound.json'), ['1', '2', '3'], (seed) => {
    const [path] = cultivar(
      home,
      `new --species music --count 1 --bars 4 --seed ${seed} --parts lead,harmony,bass,drums`,
    )
    const file = JSON.parse(readFileSync(path, 'utf8'))
    return { file, profile: profileOf(file) }
  })
  for (const { file, profile } of Object.values(entries))
    expect(furthest(profile, profileOf(file))).toBeLessThan(0.5)
})
