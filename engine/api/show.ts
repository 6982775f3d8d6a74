// A show's settings, as its file holds them.
import * as v from 'valibot'
import { DAYS, spansIn, type Week } from '../gallery/hours.ts'
import { between, wholeBetween } from '../phenotype/schemas.ts'
import { locksSchema } from '../phenotype/score/schemas.ts'
import { paletteSchema } from '../species/contract.ts'

export { DAYS, spansIn }

export const SHOW_LIMITS = {
  displays: 8,
  panels: 4,
  population: [6, 24],
  turn: [10, 3600],
  pace: [5, 500],
  port: [1024, 65_535],
  founders: 200,
  zones: 64,
} as const
export const USUAL_OSC_PORT = 9000
export const LOOPBACK = '127.0.0.1'
export const BUNDLE = 'cultivarshow'
export const HOURS_HINT =
  'must be on the 24-hour clock, like 10:00-17:00, or 10:00-13:00, 14:00-18:00, or closed'

const settings = <Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> =>
  v.strictObject(entries, ({ expected }) =>
    expected === 'never'
      ? `is not a setting; choose from ${Object.keys(entries).join(', ')}`
      : 'must be a group of settings in { }',
  )
const list = <Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> =>
  v.pipe(v.array(item, 'must be a list in [ ]'), v.maxLength(most, `may list at most ${most}`))

const text = v.pipe(
  v.string('must be text in quotation marks'),
  v.maxLength(1000, 'is over 1,000 characters'),
)
const lowerCase = v.pipe(text, v.trim(), v.toLowerCase())
const flag = (usual: boolean): v.OptionalSchema<v.BooleanSchema<string>, boolean> =>
  v.optional(v.boolean('must be true or false'), usual)
const spans = v.pipe(
  text,
  v.rawCheck(({ dataset, addIssue }) => {
    if (dataset.typed && !spansIn(dataset.value))
      addIssue({ message: `the hours "${dataset.value.slice(0, 40)}" ${HOURS_HINT}` })
  }),
)
const weekday = v.pipe(
  lowerCase,
  v.transform((typed) => DAYS.find((day) => typed.length > 2 && day.startsWith(typed)) ?? typed),
  v.picklist(DAYS, 'is not a day of the week'),
)
const week: v.GenericSchema<unknown, Week> = v.record(
  weekday,
  spans,
  'must give the hours of each day in { }',
)

const panel = wholeBetween(1, SHOW_LIMITS.displays * SHOW_LIMITS.panels)
const share = between(0, 1)
const zones = v.pipe(
  v.record(text, panel),
  v.maxEntries(SHOW_LIMITS.zones, `may name at most ${SHOW_LIMITS.zones}`),
)

const address = v.pipe(text, v.ip('must be the address of one of this computer’s interfaces'))
export const isAddress = (host: string): boolean => v.is(address, host)

const screen = settings({
  label: v.optional(text),
  id: v.optional(v.number()),
  x: v.optional(v.number()),
  y: v.optional(v.number()),
  width: wholeBetween(1, 1e5),
  height: wholeBetween(1, 1e5),
})

const sensorsSchema = settings({
  pointer: flag(false),
  /** Each key's panel. */
  keys: v.optional(zones),
  osc: v.optional(
    settings({
      port: v.optional(wholeBetween(...SHOW_LIMITS.port), USUAL_OSC_PORT),
      host: v.optional(address, LOOPBACK),
      /** Each address's panel. Without them, /panel/1 is panel 1, and so on. */
      zones: v.optional(zones),
    }),
  ),
  camera: v.optional(
    settings({
      device: v.optional(text),
      /** Left, top, width and height, as shares of the picture. */
      zones: v.optional(
        list(settings({ panel, area: v.strictTuple([share, share, share, share]) }), SHOW_LIMITS.zones),
        () => [{ panel: 1, area: [0, 0, 1, 1] as [number, number, number, number] }],
      ),
    }),
  ),
})

export const showSchema = settings({
  cultivarShow: v.optional(
    v.pipe(v.number(), v.maxValue(1, 'it was made by a newer version of Cultivar')),
    1,
  ),
  id: v.optional(text),
  name: v.pipe(text, v.trim(), v.nonEmpty('must not be empty'), v.maxLength(100, 'is over 100 characters')),
  species: v.optional(lowerCase, 'expression'),
  /** Files, or the uids of works in the library. */
  founders: v.optional(list(text, SHOW_LIMITS.founders), () => []),
  /** Files, or the ids of photographs in the library. */
  photos: v.optional(list(text, 8), () => []),
  animated: flag(true),
  palette: v.optional(v.nullable(paletteSchema), null),
  locks: v.optional(locksSchema, () => ({})),
  strength: v.optional(share, 0.5),
  population: v.optional(wholeBetween(...SHOW_LIMITS.population), 8),
  /** The visits that earn a birth. */
  pace: v.optional(wholeBetween(...SHOW_LIMITS.pace), 25),
  displays: v.optional(
    list(
      settings({ panels: v.optional(wholeBetween(1, SHOW_LIMITS.panels), 1), screen: v.optional(screen) }),
      SHOW_LIMITS.displays,
    ),
    () => [{}],
  ),
  /** The seconds that a work stays. */
  turn: v.optional(between(...SHOW_LIMITS.turn), 60),
  label: flag(true),
  touch: flag(false),
  /** Without them it never closes. */
  hours: v.optional(week),
  music: flag(false),
  quiet: v.optional(spans, ''),
  output: v.optional(text),
  volume: v.optional(share, 0.5),
  sensors: v.optional(sensorsSchema, () => ({ pointer: true })),
  startAtLogin: flag(false),
})

export type ShowPlan = v.InferOutput<typeof showSchema>
export type Sensors = ShowPlan['sensors']
export type Screen = v.InferOutput<typeof screen>
export const SENSORS = ['pointer', 'keys', 'osc', 'camera'] as const
export type Sensor = (typeof SENSORS)[number]

/** The display of each panel. Panels are numbered from 1, across the displays in order. */
export const panelsOf = ({ displays }: Pick<ShowPlan, 'displays'>): { panel: number; display: number }[] =>
  displays
    .flatMap(({ panels }, display) => Array<number>(panels).fill(display))
    .map((display, at) => ({ panel: at + 1, display }))

/** Panels divide a screen's longer side. */
export function panelAspect({ panels, screen }: ShowPlan['displays'][number]): number {
  const whole = screen ? screen.width / screen.height : 16 / 9
  return Math.min(4, Math.max(1 / 4, whole >= 1 ? whole / panels : whole * panels))
}

export interface Zone {
  sensor: Sensor
  /** A panel's number, a key, an OSC address, or the number of an area in the camera's picture. */
  zone: string
  panel: number
}

export function zonesOf(plan: Pick<ShowPlan, 'displays' | 'sensors'>): Zone[] {
  const { pointer, keys, osc, camera } = plan.sensors
  const each = (prefix: string): Record<string, number> =>
    Object.fromEntries(panelsOf(plan).map(({ panel }) => [`${prefix}${panel}`, panel]))
  const named = {
    pointer: pointer ? each('') : {},
    keys: keys ?? {},
    osc: osc ? (osc.zones ?? each('/panel/')) : {},
    camera: Object.fromEntries(camera?.zones.map(({ panel }, at) => [at + 1, panel]) ?? []),
  }
  return SENSORS.flatMap((sensor) =>
    Object.entries(named[sensor]).map(([zone, panel]) => ({ sensor, zone, panel })),
  )
}
