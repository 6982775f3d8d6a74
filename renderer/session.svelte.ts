// What the window is showing, and every action that changes it.
import { SvelteMap, SvelteSet } from 'svelte/reactivity'
import type {
  Checked,
  Edit,
  Framing,
  Grid,
  Home,
  Melodies,
  Palette,
  Settings,
  Size,
  SpeciesInfo,
} from '../engine/api.ts'
import { WHOLE } from '../engine/phenotype/types.ts'
import { ask, bridge } from './engine.ts'
import { notices, report } from './notices.svelte.ts'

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
    this.enlarged ?? (this.mapped ?? this.grid?.tiles)?.[this.pointed ?? -1]?.work ?? this.picks.at(-1),
  )

  /** What has been typed for each work and not yet applied. */
  readonly drafts = new SvelteMap<number, Edit>()

  /** The pieces of music that have sounded. Those that have not were not passed over. */
  readonly heard = new SvelteSet<number>()

  private queue: Promise<unknown> = Promise.resolve()

  /** Actions run in the order they were asked for, each seeing the grid that the last one left. */
  private act(action: () => Promise<unknown>): Promise<unknown> {
    return (this.queue = this.queue.then(async () => {
      this.busy = true
      await action().catch(async (error) => {
        report(error)
        // The library may have moved on, through a restart of the engine or another window.
        await this.resume().catch(report)
      })
      this.busy = false
    }))
  }

  private show(grid: Grid): void {
    if (!grid.tiles.some(({ work }) => work === this.enlarged)) this.enlarged = undefined
    const isAnother = grid.project.id !== this.grid?.project.id
    if (isAnother) [this.pointed, this.melodies, this.pose] = [undefined, undefined, WHOLE]
    this.watched =
      isAnother && grid.run?.status === 'running' ? { run: grid.run.id, hasGrid: false } : undefined
    this.mapped = undefined
    this.grid = grid
    this.home = null
    this.choosingSpecies = false
    if (this.picks.length > 0) this.savePicks()
  }

  /** Whatever the person does to a run's grid makes it theirs first. */
  private async claim(work?: number): Promise<void> {
    if (!this.watched) return
    const { run, hasGrid } = this.watched
    const { generation, project } = this.grid!
    if (hasGrid) return this.show(await ask('takeOver', { run, generation: generation.id, work }))
    await ask('pauseRun', { run })
    this.show(await ask('openProject', { project: project.id }))
  }

  takeOver = (): Promise<unknown> => this.act(() => this.claim())

  private change(request: (grid: Grid) => Promise<Grid> | undefined): Promise<unknown> {
    return this.act(async () => {
      await this.claim()
      const grid = this.grid && (await request(this.grid))
      if (grid) this.show(grid)
    })
  }

  private async showHome(): Promise<void> {
    this.home = await ask('home', {})
    this.grid = null
    this.enlarged = this.watched = this.mapped = undefined
  }

  private async resume(): Promise<void> {
    const grid = await ask('resume', {})
    if (grid) this.show(grid)
    else await this.showHome()
  }

  async start(open: (paths: string[]) => Promise<unknown>): Promise<void> {
    try {
      const [paths, species] = await Promise.all([bridge.startingFiles(), ask('species', {})])
      this.allSpecies = species
      await open(paths)
      if (!this.grid) await this.resume()
    } catch (error) {
      this.fault = (error as Error).message
    }
  }

  goHome = (): Promise<unknown> => this.act(() => this.showHome())
  openProject = (project: number): Promise<unknown> =>
    this.act(async () => this.show(await ask('openProject', { project })))
  newProject = (species: string, settings: Partial<Settings>): Promise<unknown> =>
    this.act(async () => this.show(await ask('newProject', { species, settings })))

  open = (paths: string[]): Promise<unknown> =>
    this.act(async () => {
      if (paths.length === 0) return
      await this.claim()
      const { grid, reopened, failures, note, melodies } = await ask('openFiles', {
        paths,
        project: this.grid?.project.id ?? null,
      })
      if (failures.length > 0) report(new Error(failures.join('\n')))
      if (note) notices.show({ text: note })
      if (grid) this.show(grid)
      if (grid) this.melodies = melodies
      this.enlarged = reopened?.[0] ?? this.enlarged
    })

  chooseMelody = (track: number): Promise<unknown> =>
    this.change(({ project }) => {
      this.melodies = { ...this.melodies!, chosen: track }
      return ask('chooseMelody', { project: project.id, path: this.melodies.path, track })
    })

  /** With no work, it unlocks. The parent is that of whichever grid is on show when its turn comes. */
  lockMelody = (source?: number | 'parent'): Promise<unknown> =>
    this.change(async ({ project: { id, settings }, tiles }) => {
      const work = source === 'parent' ? (tiles.find(({ isParent }) => isParent) ?? tiles[0]).work : source
      const tune = (work && (await ask('describe', { work })).tune) || undefined
      return ask('configure', { project: id, settings: { music: { ...settings.music, tune } } })
    })

  private changeTile(work: number, change: Partial<Grid['tiles'][number]>): void {
    this.mapped = this.mapped?.map((cell) => (cell.work === work ? { ...cell, ...change } : cell))
    if (!this.grid) return
    this.grid = {
      ...this.grid,
      tiles: this.grid.tiles.map((tile) => (tile.work === work ? { ...tile, ...change } : tile)),
    }
  }

  isOnGrid = (work: number): boolean => !!this.grid?.tiles.some((tile) => tile.work === work)

  private dealFrom(picks: number[], how: Checked<'deal'>['how']): Promise<Grid> {
    const { project, tiles } = this.grid!
    const heard = tiles.map(({ work }) => work).filter((work) => this.heard.has(work))
    return ask('deal', {
      project: project.id,
      picks,
      how,
      heard: this.species?.kind === 'score' ? heard : undefined,
    })
  }

  private savePicks(): void {
    ask('pick', { project: this.grid!.project.id, picks: this.picks, tile: this.tileSize }).catch(report)
  }

  togglePick = (work: number): Promise<unknown> =>
    this.act(async () => {
      if (!this.isOnGrid(work)) return
      await this.claim()
      this.changeTile(work, { isPicked: !this.picks.includes(work) })
      this.savePicks()
    })

  deal = (how: Checked<'deal'>['how']): Promise<unknown> =>
    this.change(() => {
      this.enlarged = undefined
      return this.dealFrom(this.picks, how)
    })

  /** From the home screen, a work starts a project of its own. */
  breedFrom = (work: number): Promise<unknown> =>
    this.act(async () => {
      if (this.mapped && !this.isOnGrid(work)) return this.claim(work).then(() => (this.enlarged = undefined))
      await this.claim()
      const grid = await (this.grid ? this.dealFrom([work], 'breed') : ask('branchFrom', { work }))
      this.enlarged = undefined
      this.show(grid)
    })

  goTo = (generation: number): Promise<unknown> => this.change(() => ask('goTo', { generation }))
  step = (direction: 'previous' | 'next'): Promise<unknown> =>
    this.change(({ generation: { [direction]: generation } }) =>
      generation ? ask('goTo', { generation }) : undefined,
    )

  configure = (settings: Partial<Settings>): Promise<unknown> =>
    this.change(({ project }) => ask('configure', { project: project.id, settings }))

  nudgeStrength = (by: number): Promise<unknown> =>
    this.change(({ project: { id, settings } }) => {
      const strength = Math.min(1, Math.max(0, Math.round((settings.strength + by) * 100) / 100))
      return ask('configure', { project: id, settings: { strength } })
    })

  isKept = (work: number): boolean =>
    !!(
      (this.mapped ?? this.grid?.tiles)?.find((tile) => tile.work === work)?.isKept ??
      this.home?.kept.some((each) => each.work === work)
    )

  toggleKeep = (work: number): Promise<unknown> =>
    this.act(async () => {
      const isKept = !this.isKept(work)
      await ask('keep', { work, kept: isKept })
      this.changeTile(work, { isKept })
      if (this.home) this.home = await ask('home', {})
    })

  edit = (work: number, edit: Edit): Promise<unknown> =>
    this.change(async ({ project }) => {
      const made = await ask('edit', { project: project.id, work, edit })
      this.drafts.delete(work)
      this.enlarged = made.work
      return made.grid
    })
}

export const session = new Session()
