// What the window is showing, and the queue through which every change to it goes.
import { SvelteSet } from 'svelte/reactivity'
import type { Framing, Grid, Home, Melodies, Palette, Size, SpeciesInfo } from '../engine/api.ts'
import { WHOLE } from '../engine/phenotype/types.ts'
import { drafts } from './drafts.svelte.ts'
import { ask } from './engine.ts'
import { history, standingOf } from './history.svelte.ts'
import { report } from './notices.svelte.ts'

class Session {
  grid = $state.raw<Grid | null>(null)
  home = $state.raw<Home | null>(null)
  allSpecies = $state.raw<SpeciesInfo[]>([])
  /** Why nothing can be shown at all. */
  fault = $state<string>()
  busy = $state(false)

  /** The work in the large view, and those being exported. */
  enlarged = $state<number>()
  exporting = $state.raw<number[]>()
  /** The place in the grid that is under the pointer, or that the keyboard last moved to. */
  pointed = $state<number>()
  /** The screen that covers the studio or home, and the works that the large view steps through there. */
  cover = $state<'tree' | 'collection'>()
  shelf = $state.raw<number[]>()
  /** What is selected there. */
  selected = $state.raw<number[]>([])
  /** The panel beside the large view. */
  panel = $state<'genes' | 'text'>()
  /** The works that a slider runs through: two to blend, or a line from its founder. */
  morphing = $state.raw<{ works: number[]; isLine: boolean }>()
  showsShortcuts = $state(false)
  choosingSpecies = $state(false)
  /** Of the MIDI file that the open project has just come from. */
  melodies = $state.raw<Melodies & { path: string }>()
  copiedPalette = $state.raw<Palette>()
  /** The autopilot run that is on show in place of the project's own grid, and whether its first has come. */
  watched = $state.raw<{ run: number; hasGrid: boolean }>()
  /** The works of that run's map, while it is on show. */
  mapped = $state.raw<{ work: number; isKept: boolean }[]>()
  /** How every form on the grid is turned. */
  pose = $state.raw<Framing>(WHOLE)
  /** In device pixels, so that the engine can draw the next grid ahead of time. */
  tileSize: Size | undefined

  picks = $derived(this.grid?.tiles.filter(({ isPicked }) => isPicked).map(({ work }) => work) ?? [])
  species = $derived(this.allSpecies.find(({ id }) => id === this.grid?.project.species))
  /** The work that Keep, Export and Large View act on. */
  subject = $derived(
    this.enlarged ??
      (this.cover
        ? undefined
        : ((this.mapped ?? this.grid?.tiles)?.[this.pointed ?? -1]?.work ?? this.picks.at(-1))),
  )

  /** Whether the work in the large view belongs to the open project, and so can be edited. */
  mayEdit = $derived(!!this.enlarged && (this.cover ? this.cover === 'tree' : this.isOnGrid(this.enlarged)))
  /** The edit that is on show in its place. */
  draft = $derived(this.mayEdit ? drafts.of(this.enlarged!) : undefined)

  /** The pieces of music that have sounded. Those that have not were not passed over. */
  readonly heard = new SvelteSet<number>()

  private queue: Promise<unknown> = Promise.resolve()

  /** Actions run in the order they were asked for, each seeing the grid that the last one left. */
  act(action: () => Promise<unknown>): Promise<unknown> {
    return (this.queue = this.queue.then(async () => {
      this.busy = true
      await action().catch(async (error) => {
        report(error)
        // The library may have moved on, through a restart of the engine or another window.
        const { cover } = this
        await this.resume().catch(report)
        this.cover = cover
      })
      this.busy = false
    }))
  }

  show(grid: Grid): void {
    if (!grid.tiles.some(({ work }) => work === this.enlarged)) this.enlarged = undefined
    const isAnother = grid.project.id !== this.grid?.project.id
    if (isAnother) [this.pointed, this.melodies, this.pose] = [undefined, undefined, WHOLE]
    this.watched =
      isAnother && grid.run?.status === 'running' ? { run: grid.run.id, hasGrid: false } : undefined
    this.mapped = undefined
    this.grid = grid
    this.home = null
    this.cover = undefined
    this.choosingSpecies = false
    if (this.picks.length > 0) this.savePicks()
  }

  /** Whatever the person does to a run's grid makes it theirs first. */
  async claim(work?: number): Promise<void> {
    if (!this.watched) return
    const { run, hasGrid } = this.watched
    const { generation, project } = this.grid!
    await ask('pauseRun', { run })
    const own = await ask('openProject', { project: project.id })
    this.show(hasGrid ? await ask('takeOver', { run, generation: generation.id, work }) : own)
    this.recordSince(own, 'taking over')
  }

  takeOver = (): Promise<unknown> => this.act(() => this.claim())

  recordSince(before: Grid, name: string): void {
    const [was, is] = [before, this.grid!].map(standingOf)
    if (JSON.stringify(was) !== JSON.stringify(is))
      history.record({ name, undo: () => ask('goTo', was), redo: () => ask('goTo', is) })
  }

  /** Changes the open project, in a way that can be undone. */
  change(name: string, request: (grid: Grid) => Promise<Grid> | undefined): Promise<unknown> {
    return this.act(async () => {
      await this.claim()
      const before = this.grid
      const grid = before && (await request(before))
      if (!grid) return
      this.show(grid)
      this.recordSince(before, name)
    })
  }

  /** Unless it only refreshes, whatever lay over the last screen closes. */
  async showHome(refreshes = false): Promise<void> {
    this.home = await ask('home', {})
    this.grid = null
    if (!refreshes) this.enlarged = this.watched = this.mapped = this.cover = undefined
  }

  async resume(): Promise<void> {
    const grid = await ask('resume', {})
    if (grid) this.show(grid)
    else await this.showHome()
  }

  isOnGrid(work: number): boolean {
    return !!this.grid?.tiles.some((tile) => tile.work === work)
  }

  savePicks(): void {
    ask('pick', { project: this.grid!.project.id, picks: this.picks, tile: this.tileSize }).catch(report)
  }
}

export const session = new Session()
