// `npm run bench` runs every part; `npm run bench -- noise space` runs those named.
import { availableParallelism, cpus } from 'node:os'
import confineScratch from '../engine/testing/scratch.ts'
import { actions, largeActions } from './actions.ts'
import { assistForms, assistMusic, assistPictures, assistRandom, assistReturning } from './assist.ts'
import { autopilot } from './autopilot.ts'
import { bloat, heredity, thumbnails } from './breeding.ts'
import { commands, libraryCommands } from './commands.ts'
import * as exporting from './exporting.ts'
import { recovery, soak } from './gallery.ts'
import { kills } from './kills.ts'
import { launch } from './launch.ts'
import { largeLibrary, longRuns } from './lineage.ts'
import { auditions, hover, musicGrid } from './listening.ts'
import { leads, moods } from './music.ts'
import { indifference, rehearsal, season } from './rehearsal.ts'
import { formPrints, meshing, solidPrints } from './sculpture.ts'
import { loudness, rendering } from './sound.ts'
import { taste } from './taste.ts'
import { formMemory, forms, memory, space } from './window.ts'

const parts = {
  ...exporting,
  launch,
  actions,
  largeActions,
  commands,
  libraryCommands,
  space,
  memory,
  heredity,
  largeLibrary,
  longRuns,
  autopilot,
  taste,
  rehearsal,
  indifference,
  season,
  recovery,
  soak,
  kills,
  assistPictures,
  assistForms,
  assistMusic,
  assistRandom,
  assistReturning,
  bloat,
  thumbnails,
  forms,
  formMemory,
  leads,
  moods,
  loudness,
  rendering,
  hover,
  auditions,
  musicGrid,
  meshing,
  formPrints,
  solidPrints,
}
const asked = process.argv.slice(2)
const unknown = asked.find((name) => !(name in parts))
if (unknown)
  throw new Error(`there is no part called ${unknown}; choose from ${Object.keys(parts).join(', ')}`)

process.on('exit', confineScratch())
console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Electron ${process.versions.electron}`)
for (const [name, part] of Object.entries(parts)) {
  if (asked.length > 0 && !asked.includes(name)) continue
  console.log(name)
  await part()
}
