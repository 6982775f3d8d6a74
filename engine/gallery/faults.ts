// What is wrong with a show's screens and sensors, in words for staff.
import type { Show } from './show.ts'

const SENSOR_NAMES = { pointer: 'Touch', keys: 'The switch', osc: 'OSC', camera: 'The camera' }
const list = new Intl.ListFormat('en-GB')

function named(places: readonly { panel: number }[]): string {
  const panels = [...new Set(places.map(({ panel }) => `${panel}`))]
  return `${panels.length > 1 ? 'panels' : 'panel'} ${list.format(panels)}`
}

export function faultsOf(show: Show): string[] {
  const { panels, zones } = show.read()
  const dark = [...show.plan.displays.keys()].filter((display) => !show.lit.includes(display))
  const broken = Map.groupBy(
    zones.filter(({ fault }) => fault),
    ({ sensor, fault }) => `${sensor} ${fault}`,
  )
  const unseen = panels.filter(({ isSensed }) => !isSensed)
  return [
    ...dark.map((display) => `Display ${display + 1} has no screen. Check its cable and power.`),
    ...broken.values().map((alike) => {
      const [{ sensor, fault }] = alike
      return `${SENSOR_NAMES[sensor]} at ${named(alike)} is left out. ${fault!.replace(/\.$/, '')}.`
    }),
    ...(unseen.length
      ? [`No sensor is working at ${named(unseen)}. Works still take turns there, but do not evolve.`]
      : []),
  ]
}
