// The requests about shows: setting one up, rehearsing it, running it, and the staff's panel.
import * as v from 'valibot'
import type { Readings } from '../gallery/sensing.ts'
import { between, wholeBetween } from '../phenotype/schemas.ts'
import type { Image, Phenotype } from '../phenotype/types.ts'
import { SENSORS, showSchema, type ShowPlan } from './show.ts'
import { destination, id, path, seed, sizeUpTo } from './values.ts'

export type { Readings }

export const TASTE_NAMES = ['warmth', 'detail', 'glow'] as const
export const FASTEST = 600
export const PIN = /^\d{4,12}$/

const pin = v.pipe(v.string(), v.regex(PIN, 'must be 4 to 12 digits'))
const place = wholeBetween(0, 99)
const words = v.pipe(v.string(), v.maxLength(300))

export const galleryRequests = {
  /** Settings for a new show, from nothing or from a project. */
  draftShow: v.object({ project: v.nullable(id) }),
  /** The projects that a show could start from, and the works that some founders' uids stand for. */
  showSources: v.object({ founders: v.array(v.string()) }),
  /** From a show file. A bundle is merged into the library, and its file is written beside it unless it is there. */
  openShow: v.object({ path }),
  /** The same, for a show that is about to start: it is given a PIN if it has none. */
  prepareShow: v.object({ path }),
  saveShow: v.object({ plan: v.unknown(), path, pin: v.optional(pin) }),
  /** Gives the PIN, which is made up if none is given. */
  setPin: v.object({ path, pin: v.optional(pin) }),
  packShow: v.object({ path, ...destination }),
  mergeShow: v.object({ path }),
  /** A critic of the visitors' taste. Nothing else ever learns from them. */
  teachFromShow: v.object({ show: id }),
  /** Listens to a plan's sensors for as long as it keeps being asked. */
  calibrate: v.object({
    plan: v.object({ displays: showSchema.entries.displays, sensors: showSchema.entries.sensors }),
  }),

  /** Starts a show if it is not running. `began` and `speed` set its clock, and `lit` lists the displays with screens. */
  runShow: v.object({
    path,
    began: v.number(),
    speed: between(1, FASTEST),
    screens: v.array(sizeUpTo(1e5)),
    lit: v.optional(v.array(place)),
  }),
  /** `showing` is the work that is in view on each of its panels, in order. */
  wall: v.object({
    display: place,
    showing: v.array(v.nullish(id)),
    isTesting: v.boolean(),
    soundFault: v.optional(words),
  }),
  sense: v.object({
    sensor: v.picklist(SENSORS),
    zones: v.record(words, v.union([place, v.array(v.number())])),
    fault: v.optional(words),
  }),
  holdWork: v.object({ panel: id }),
  unlock: v.object({ pin: words }),
  showReport: v.object({}),
  banWork: v.object({ work: id }),
  pinWork: v.object({ work: id }),
  returnToDay: v.object({ day: words }),
  /** Both are written beside the show's file, or beside the library if that folder has gone. */
  saveVisits: v.object({}),
  saveBundle: v.object({}),
}

export const rehearsalRequest = v.object({
  /** A file, or settings; with neither, the usual show. */
  path: v.optional(path),
  plan: v.optional(v.unknown()),
  days: v.optional(wholeBetween(1, 400), 7),
  seed,
  taste: v.optional(v.picklist(TASTE_NAMES)),
  indifferent: v.optional(v.boolean(), false),
  /** A folder for the contact sheet. */
  out: v.optional(path),
  overwrite: destination.overwrite,
})

export interface Rehearsal {
  days: number
  seed: number
  taste: string
  visits: number
  works: number
  /** How many works the two correlations rest on. They are null with fewer than three. */
  wellSeen: number
  rankCorrelation: number | null
  rawRankCorrelation: number | null
  appealGain: number
  diskBytes: number
  /** After ninety days. */
  forecastBytes: number
  /** At the end of each day. */
  memoryBytes: number[]
}

export interface Hanging {
  panel: number
  work: number
  title: string
  depth: number
  /** Oldest first. */
  ancestors: { work: number; depth: number }[]
  isHeld: boolean
}

export interface WallView {
  plan: ShowPlan
  kind: Phenotype['kind']
  isOpen: boolean
  /** One display has the camera and the sound. */
  leads: boolean
  panels: Hanging[]
  /** The work that this display should sound. */
  sounding: number | null
  /** Only while staff are testing. */
  readings?: Readings
}

export interface Resident {
  work: number
  title: string
  visits: number
  /** The mean of its visits. */
  seconds: number
  isPinned: boolean
  isOnWall: boolean
}

export interface ShowReport {
  faults: string[]
  /** The time by the show's clock, which staff have no other way to see. */
  moment: number
  isOpen: boolean
  startsAtLogin: boolean
  /** Today's, for each hour from midnight. */
  visitsByHour: number[]
  favourites: Resident[]
  herds: { name: string; works: Resident[] }[]
  days: string[]
  births: number
  freeBytes: number
}

export interface ShowInfo {
  id: number
  name: string
  project: number | null
  path: string | null
  visits: number
  works: number[]
}

export interface GalleryAnswers {
  draftShow: ShowPlan
  showSources: { projects: { id: number; name: string }[]; works: number[] }
  openShow: { plan: ShowPlan; path: string; hasPin: boolean }
  prepareShow: { path: string; notes: string[] }
  saveShow: string
  setPin: string
  packShow: string
  mergeShow: ShowInfo & { added: number }
  teachFromShow: number
  calibrate: Readings
  rehearse: Rehearsal & { sheet?: string; favourites?: { day: number; pictures: Image[] }[] }
  runShow: Pick<WallView, 'plan' | 'isOpen'>
  /** Null while it is starting. */
  wall: WallView | null
  sense: void
  holdWork: void
  unlock: 'open' | 'wrong' | 'wait'
  showReport: ShowReport
  banWork: void
  pinWork: void
  returnToDay: void
  saveVisits: string[]
  saveBundle: string
}
