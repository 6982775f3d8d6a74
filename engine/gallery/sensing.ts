// Every sensor comes down to who is in a zone. This turns that into stays at panels, and notices broken sensors.
import { panelsOf, zonesOf, type Sensor, type ShowPlan, type Zone } from '../api/show.ts'

/** All in seconds. A break shorter than the first is the same stay, and a stay shorter than the second is a glitch. */
const [BREAK, SHORTEST] = [2.5, 1]
/** Longer than this is a guard or a bench, and not a visit. */
const LONGEST = 300
const STUCK = 15 * 60
const SILENT = 8 * 3600
const MOST_PEOPLE = 50
const MOST_STRAYS = 20

export interface Stay {
  panel: number
  began: number
  /** Counting this one. */
  crowd: number
}

interface Presence extends Stay {
  /** The sensor's own number for the person, if it has one. */
  id?: number
  left?: number
  /** Another sensor at the panel saw them first. */
  isEcho: boolean
}

interface Post extends Zone {
  people: Presence[]
  unchanged: number
}

export interface Listener {
  began(stay: Stay): void
  /** With no seconds if it was no visit. */
  ended(stay: Stay, seconds?: number): void
}

export interface Readings {
  panels: {
    panel: number
    people: number
    /** Of the stay under way, or of the last. */
    seconds: number
    visits: number
    isSensed: boolean
  }[]
  zones: (Zone & { people: number; fault?: string })[]
  /** Keys and addresses that have been heard and belong to no panel, newest first. */
  strays: { sensor: Sensor; zone: string }[]
}

const present = ({ people }: Post): Presence[] => people.filter(({ left }) => left === undefined)

/** Times are seconds on any clock that only goes forward. */
export class Sensing {
  private readonly panels: number[]
  private readonly posts: Post[]
  private readonly byPanel: Map<number, Post[]>
  private readonly faults = new Map<Sensor, string>()
  private readonly past = new Map<number, { seconds: number; visits: number }>()
  private strays: Readings['strays'] = []
  private readonly listener: Listener | undefined

  constructor(plan: Pick<ShowPlan, 'displays' | 'sensors'>, listener?: Listener) {
    this.panels = panelsOf(plan).map(({ panel }) => panel)
    this.posts = zonesOf(plan).map((zone) => ({ ...zone, people: [], unchanged: 0 }))
    this.byPanel = Map.groupBy(this.posts, ({ panel }) => panel)
    this.listener = listener
  }

  private faultOf(post: Post): string | undefined {
    if (this.faults.has(post.sensor)) return this.faults.get(post.sensor)
    if (post.unchanged < STUCK) return undefined
    if (post.people.length > 0) return 'It seems to be stuck on'
    return post.unchanged >= SILENT ? 'It has noticed nobody for eight open hours' : undefined
  }

  private working(panel: number): Post[] {
    return this.byPanel.get(panel)?.filter((post) => !this.faultOf(post)) ?? []
  }

  isSensed = (panel: number): boolean => this.working(panel).length > 0

  /** Those who came before `since` are left out. */
  peopleAt(panel: number, since = -Infinity): number {
    const counts = this.working(panel).map(
      ({ people }) => people.filter(({ began }) => began >= since).length,
    )
    return Math.max(0, ...counts)
  }

  private arrive(post: Post, now: number, id?: number): void {
    const returning = post.people.findLast((each) => each.left !== undefined && each.id === id)
    if (returning) return void (returning.left = undefined)
    const isFresh = ({ began }: Presence): boolean => now - began < LONGEST
    const isEcho = this.working(post.panel).some(
      (other) => other.sensor !== post.sensor && other.people.some((each) => isFresh(each) && !each.isEcho),
    )
    const stay = { id, isEcho, panel: post.panel, began: now, crowd: 1 + present(post).length }
    post.people.push(stay)
    if (!isEcho) this.listener?.began(stay)
  }

  /** A sensor gives a count of people, or a number for each that lasts while they stay. */
  sense(sensor: Sensor, zone: string, people: number | readonly number[], now: number): void {
    this.faults.delete(sensor)
    const post = this.posts.find(
      (each) => each.sensor === sensor && each.zone.toLowerCase() === zone.toLowerCase(),
    )
    if (!post) {
      const others = this.strays.filter((each) => each.sensor !== sensor || each.zone !== zone)
      this.strays = [{ sensor, zone }, ...others].slice(0, MOST_STRAYS)
      return
    }
    const before = present(post)
    let [leaving, coming]: [Presence[], (number | undefined)[]] = [[], []]
    if (typeof people === 'number') {
      const change = Math.min(MOST_PEOPLE, people) - before.length
      // A count does not say who left. It is taken to be the first to have come, unless that is a guard.
      const isGuard = ({ began }: Presence): number => Number(now - began > LONGEST)
      if (change < 0) leaving = before.toSorted((a, b) => isGuard(a) - isGuard(b)).slice(0, -change)
      else coming = Array(change).fill(undefined)
    } else {
      leaving = before.filter(({ id }) => !people.includes(id!))
      coming = people.filter((id) => before.every((each) => each.id !== id)).slice(0, MOST_PEOPLE)
    }
    if (leaving.length + coming.length > 0) post.unchanged = 0
    for (const stay of leaving) stay.left = now
    for (const id of coming) this.arrive(post, now, id)
  }

  /** It is left out until it next reports, or with no cause is taken back at once. */
  fail(sensor: Sensor, cause?: string): void {
    if (!cause) return void this.faults.delete(sensor)
    this.faults.set(sensor, cause)
    for (const post of this.posts.filter((each) => each.sensor === sensor))
      for (const stay of post.people.splice(0)) if (!stay.isEcho) this.listener?.ended(stay)
  }

  private close(stay: Presence): void {
    const seconds = stay.left! - stay.began
    const isVisit = seconds >= SHORTEST && seconds <= LONGEST
    if (isVisit) this.past.set(stay.panel, { seconds, visits: 1 + (this.past.get(stay.panel)?.visits ?? 0) })
    this.listener?.ended(stay, isVisit ? seconds : undefined)
  }

  /** `open` is how many of the seconds since the last tick were opening hours. */
  tick(now: number, open: number): void {
    const hasGone = ({ left }: Presence): boolean => left !== undefined && now - left >= BREAK
    for (const post of this.posts) {
      post.unchanged += open
      if (!post.people.some(hasGone)) continue
      const gone = post.people.filter(hasGone)
      post.people = post.people.filter((stay) => !hasGone(stay))
      for (const stay of gone) if (!stay.isEcho) this.close(stay)
    }
  }

  /** So that a walk test shows only what it has itself counted. */
  forgetVisits(): void {
    this.past.clear()
  }

  read(now: number): Readings {
    return {
      panels: this.panels.map((panel) => {
        const stays = this.working(panel).flatMap(({ people }) =>
          people.map(({ began, left = now }) => left - began),
        )
        const { seconds = 0, visits = 0 } = this.past.get(panel) ?? {}
        const people = Math.max(0, ...this.working(panel).map((post) => present(post).length))
        return {
          panel,
          visits,
          people,
          seconds: stays.length ? Math.max(...stays) : seconds,
          isSensed: this.isSensed(panel),
        }
      }),
      zones: this.posts.map((post) => ({
        sensor: post.sensor,
        zone: post.zone,
        panel: post.panel,
        people: present(post).length,
        fault: this.faultOf(post),
      })),
      strays: this.strays,
    }
  }
}
