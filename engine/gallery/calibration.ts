// Listens to sensors with no show behind them, for the set-up screen.
import { isDeepStrictEqual } from 'node:util'
import type { Sensor, ShowPlan } from '../api/show.ts'
import { listenForOsc } from './osc.ts'
import { Sensing, type Readings } from './sensing.ts'

type Plan = Pick<ShowPlan, 'displays' | 'sensors'>

/** Unasked for this long, it lets go of its port, which the show itself will want. */
const IDLE_MS = 1000
const now = (): number => performance.now() / 1000

export class Calibration {
  private plan: Plan | undefined
  private sensing: Sensing | undefined
  private stopOsc: (() => void) | undefined
  private idle: NodeJS.Timeout | undefined

  sense = (sensor: Sensor, zone: string, people: number | readonly number[]): void =>
    this.sensing?.sense(sensor, zone, people, now())
  fail = (sensor: Sensor, cause?: string): void => this.sensing?.fail(sensor, cause)

  stop(): void {
    clearTimeout(this.idle)
    this.stopOsc?.()
    this.plan = this.sensing = this.stopOsc = undefined
  }

  read(plan: Plan): Readings {
    if (!isDeepStrictEqual(plan, this.plan)) {
      this.stop()
      this.plan = plan
      this.sensing = new Sensing(plan)
      const { osc } = plan.sensors
      this.stopOsc = osc && listenForOsc(osc, this)
    }
    clearTimeout(this.idle)
    this.idle = setTimeout(() => this.stop(), IDLE_MS)
    this.sensing!.tick(now(), 0)
    return this.sensing!.read(now())
  }
}
