// Which piece of music is sounding, and how loudly.
import { untrack } from 'svelte'
import { SvelteMap } from 'svelte/reactivity'
import type { Score } from '../engine/api.ts'
import { barTicks, tickSeconds } from '../engine/phenotype/score/time.ts'
import type { Part } from '../engine/phenotype/score/types.ts'
import { ask } from './engine.ts'
import { report } from './notices.svelte.ts'
import type { Deck } from './presenters/sound/deck.ts'
import { session } from './session.svelte.ts'

/** More than two of the largest grids. */
const MOST_SCORES = 80
/** Each turn is the whole number of bars nearest to this. */
const TURN_SECONDS = 7
/** A piece that the pointer only crossed has not been heard. */
const HEARD_MS = 700

class Listening {
  isOn = $state(false)
  /** Playing every tile in turn. */
  isTouring = $state(false)
  volume = $state(Number(localStorage.volume ?? 0.8))
  isSilenced = $state(false)
  /** The parts that the large view leaves out. */
  muted = $state.raw<readonly Part[]>([])
  /** The tile that was last pointed at, which plays on when the pointer leaves. */
  place = $state(0)
  deck = $state.raw<Deck>()
  /** An edit or a blend, which sounds in place of any work. */
  audition = $state.raw<Score>()

  readonly scores = new SvelteMap<number, Score>()
  private readonly wanted = $derived(session.enlarged ?? session.grid?.tiles[this.place]?.work)
  private readonly score = $derived(this.audition ?? (this.wanted ? this.scores.get(this.wanted) : undefined))
  /** The work that is sounding. */
  readonly work = $derived(this.isOn && this.score ? this.wanted : undefined)

  /** Fetches a score ahead of its being wanted. */
  async prepare(work: number): Promise<void> {
    const score = this.scores.get(work) ?? (await ask('score', { work }))
    // Setting it anew makes it the last to be forgotten.
    this.scores.delete(work)
    this.scores.set(work, score)
    if (this.scores.size > MOST_SCORES) this.scores.delete(this.scores.keys().next().value!)
  }

  /** Tone is loaded, and the sound card opened, only for those who listen. */
  private async start(): Promise<void> {
    const { Deck } = await import('./presenters/sound/deck.ts')
    this.deck ??= new Deck()
    this.isOn = true
  }

  toggle = (): void => {
    if (this.isOn) this.isOn = this.isTouring = false
    else if (this.score) this.start().catch(report)
  }

  tour = (): void => {
    if (this.isTouring) return this.toggle()
    if (session.species?.kind !== 'score') return
    this.isOn = false
    session.enlarged = undefined
    session.pointed = this.place = 0
    this.deck?.rewind()
    this.start().then(() => (this.isTouring = true), report)
  }

  seek(tick: number): void {
    const play = (): void => this.deck!.play(this.score!, this.muted, tick)
    if (this.score) this.start().then(play, report)
  }

  private nextTurn(): void {
    if (this.place + 1 < session.grid!.tiles.length) session.pointed = ++this.place
    else this.toggle()
  }

  /** Keeps the sound in step with the window. Call it once, from the root component. */
  follow(): void {
    const project = $derived(session.grid?.project.id ?? session.enlarged !== undefined)
    $effect(() => {
      void project
      return () => {
        this.isOn = this.isTouring = false
        this.place = 0
        this.deck?.rewind()
      }
    })
    $effect(() => {
      const { pointed, enlarged } = session
      untrack(() => {
        if (enlarged || (pointed !== undefined && pointed !== this.place)) this.isTouring = false
        this.place = pointed ?? this.place
      })
    })
    $effect(() => {
      if (this.isOn && this.score)
        this.deck!.play(
          this.score,
          untrack(() => this.muted),
        )
      else this.deck?.pause()
    })
    $effect(() => {
      const { work } = this
      const timer = work && setTimeout(() => session.heard.add(work), HEARD_MS)
      return () => clearTimeout(timer)
    })
    $effect(() => this.deck?.mute(this.muted))
    $effect(() => {
      localStorage.volume = this.volume
      this.deck?.setVolume(this.isSilenced ? 0 : this.volume ** 2)
    })
    $effect(() => {
      if (!this.isTouring || !this.score) return
      const bar = barTicks(this.score.metre) * tickSeconds(this.score)
      const timer = setTimeout(
        () => this.nextTurn(),
        1000 * bar * Math.max(2, Math.round(TURN_SECONDS / bar)),
      )
      return () => clearTimeout(timer)
    })
  }
}

export const listening = new Listening()
