// A show on the real clock, with its OSC port and whatever has gone wrong with it.
import { isDeepStrictEqual } from 'node:util'
import type { Checked } from '../api.ts'
import { causeOf } from '../failure.ts'
import type { Database } from '../library/database.ts'
import { isDamage } from '../library/trouble.ts'
import { freshSeed } from '../studio/settings.ts'
import type { Painter } from '../workers/painter.ts'
import { enrolOrRecall } from './enrolment.ts'
import { faultsOf } from './faults.ts'
import { listenForOsc } from './osc.ts'
import { Show } from './show.ts'

const TICK_MS = 200
/** A longer gap means that the machine slept or its clock was set, and no time is counted for it. */
const LONGEST_TICK_MS = 2000
const TESTING_MS = 2000
const MISHAP_MS = 3_600_000

const momentOf = ({ began, speed }: Checked<'runShow'>): number => began + (Date.now() - began) * speed

/** A show goes on through anything, a full disk included. What is printed here goes to the log. */
class Mishaps {
  private last = { cause: '', at: -Infinity }
  private damage: unknown

  bear = (error: unknown): void => {
    if (causeOf(error) !== this.last.cause) console.error(causeOf(error))
    this.last = { cause: causeOf(error), at: performance.now() }
    if (isDamage(error)) this.damage = error
  }

  get recent(): string[] {
    const { cause, at } = this.last
    return performance.now() < at + MISHAP_MS ? [`Something failed in the last hour: ${cause}.`] : []
  }

  /** Damage to the library does not pass, so it is thrown, once, to whoever can restore a backup. */
  raiseDamage(): void {
    const { damage } = this
    this.damage = undefined
    if (damage) throw damage
  }
}

export class Running {
  readonly show: Show
  readonly mishaps: Mishaps
  /** These stand until they are mended. */
  readonly troubles: { file?: string; sound?: string } = {}
  private readonly booking: Checked<'runShow'>
  private readonly timer: NodeJS.Timeout
  private readonly stopOsc: (() => void) | undefined
  private tickedAt = performance.now()
  private testedAt = -Infinity
  private logged: string[] = []

  private constructor(show: Show, mishaps: Mishaps, booking: Checked<'runShow'>) {
    this.show = show
    this.mishaps = mishaps
    this.booking = booking
    this.timer = setInterval(() => {
      this.advance()
      this.log()
    }, TICK_MS)
    const { osc } = show.plan.sensors
    this.stopOsc = osc && listenForOsc(osc, this)
  }

  static async start(db: Database, painter: Painter, booking: Checked<'runShow'>): Promise<Running> {
    const { show: stored, fault } = await enrolOrRecall(db, booking.path)
    const mishaps = new Mishaps()
    const show = await Show.open(db, painter, stored, {
      moment: momentOf(booking),
      seed: freshSeed(),
      screens: booking.screens,
      onfault: mishaps.bear,
    })
    const running = new Running(show, mishaps, booking)
    running.troubles.file = fault
    return running
  }

  get faults(): string[] {
    return [...Object.values(this.troubles).filter((each) => each !== undefined), ...faultsOf(this.show)]
  }

  private log(): void {
    const { faults } = this
    if (!isDeepStrictEqual(faults, this.logged)) console.log(faults.join(' ') || 'All is working again.')
    this.logged = faults
  }

  private advance(): void {
    const passed = Math.min(LONGEST_TICK_MS, performance.now() - this.tickedAt)
    this.tickedAt = performance.now()
    this.show.pause(this.tickedAt < this.testedAt + TESTING_MS)
    void this.show.tick(momentOf(this.booking), (passed * this.booking.speed) / 1000)
  }

  /** Nothing counts for as long as this keeps being called. */
  test(): void {
    this.testedAt = performance.now()
    this.show.pause(true)
  }

  sense: Show['sense'] = (...reading) => {
    this.advance()
    this.show.sense(...reading)
  }

  fail: Show['fail'] = (...fault) => this.show.fail(...fault)

  async fit(screens: Checked<'runShow'>['screens']): Promise<void> {
    if (isDeepStrictEqual(screens, this.booking.screens)) return
    this.booking.screens = screens
    await this.show.fit(screens).catch(this.mishaps.bear)
  }

  stop(): void {
    clearInterval(this.timer)
    this.stopOsc?.()
    this.show.save()
  }
}
