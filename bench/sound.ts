// Founders as sound files: how loud they are, how they loop, and how fast they render.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { App } from '../e2e/app.ts'
import { loopSamples } from '../engine/phenotype/score/time.ts'
import { SAMPLE_RATE } from '../engine/phenotype/score/types.ts'
import { develop } from '../engine/species/specimen.ts'
import { Rig } from '../engine/testing/rig.ts'
import { scratchFolder } from '../engine/testing/scratch.ts'
import { joinOf, loudnessOf, samplesOf } from '../engine/testing/sound.ts'
import { cultivar, percent, print, spread } from './report.ts'

const filesIn = (folder: string): string[] => readdirSync(folder).map((name) => join(folder, name))

/** In decibels below full scale. */
function quietestSecond(samples: Float32Array): number {
  const powers = Array.from({ length: Math.floor(samples.length / SAMPLE_RATE) }, (_, second) =>
    samples
      .subarray(second * SAMPLE_RATE, (second + 1) * SAMPLE_RATE)
      .reduce((sum, each) => sum + (each / 2) ** 2, 0),
  )
  return 10 * Math.log10(Math.min(...powers) / SAMPLE_RATE)
}

export function loudness(): void {
  const [works, sounds] = [scratchFolder(), scratchFolder()]
  cultivar('new', '--species', 'music', '--count', '48', '--seed', '7101', '--out', works)
  cultivar('export', ...filesIn(works), '--format', 'wav', '--out', sounds)
  const rows = filesIn(sounds).map((path) => {
    const samples = samplesOf(path)
    // Cutting the loop short at some other place shows what a click measures.
    const cut = joinOf(samples.subarray(0, Math.floor(0.77 * samples.length)))
    return { ...loudnessOf(path), quietest: quietestSecond(samples), join: joinOf(samples), cut }
  })
  const over = (name: keyof (typeof rows)[0]): string =>
    spread(
      rows.map((row) => row[name]),
      1,
    )
  print('from -20 to -16 LUFS', percent(rows.map(({ lufs }) => lufs >= -20 && lufs <= -16)))
  print('LUFS', over('lufs'))
  print('true peak, dBTP', over('truePeak'))
  print('the quietest second, dBFS', over('quietest'))
  print('bend at the join, over the sharpest nearby', over('join'))
  print('  the same for a loop cut in the wrong place', over('cut'))
}

export async function rendering(): Promise<void> {
  const rig = new Rig()
  const founders = await rig.breed('music', 7102)
  await rig.close()
  const scores = founders.map(({ genome }) => JSON.stringify(develop({ species: 'music', genome })))
  const app = await App.launch(scratchFolder())
  await app.settled()
  // The exporter's own hidden page, one piece at a time.
  const seconds = await app.electron.evaluate(async ({ BrowserWindow, WebContentsView }, scores) => {
    const { webContents } = new WebContentsView({ webPreferences: { backgroundThrottling: false } })
    await webContents.loadURL(
      new URL('/backstage.html', BrowserWindow.getAllWindows()[0].webContents.getURL()).href,
    )
    const times: number[] = []
    for (const score of scores) {
      const start = performance.now()
      await webContents.executeJavaScript(`record(${score}).then(() => {})`)
      times.push((performance.now() - start) / 1000)
    }
    return times
  }, scores)
  await app.electron.close()
  // The tail is rendered too, but only the loop is counted.
  const speeds = scores.map((score, at) => loopSamples(JSON.parse(score)) / SAMPLE_RATE / seconds[at])
  print('times real time, over 12 founders', spread(speeds, 1))
}
