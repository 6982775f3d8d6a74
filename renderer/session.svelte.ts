// What the window is showing, and every action that changes it.
import { SvelteSet } from 'svelte/reactivity'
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
import type { Keeping, Subject } from '../engine/api/collection.ts'
import { WHOLE } from '../engine/phenotype/types.ts'
import { drafts } from './drafts.svelte.ts'
import { ask, bridge } from './engine.ts'
import { history, standingOf, type Deed } from './history.svelte.ts'
import { lastView, leaveView } from './last-view.ts'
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

  private show(grid: Grid): void {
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
  private async claim(work?: number): Promise<void> {
    if (!this.watched) return
    const { run, hasGrid } = this.watched
    const { generation, project } = this.grid!
    await ask('pauseRun', { run })
    const own = await ask('openProject', { project: project.id })
    this.show(hasGrid ? await ask('takeOver', { run, generation: generation.id, work }) : own)
    this.recordSince(own, 'taking over')
  }

  takeOver = (): Promise<unknown> => this.act(() => this.claim())

  private recordSince(before: Grid, name: string): void {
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

  /** Shows a project that has just been made. Undoing that puts it in the bin. */
  private begin(grid: Grid, name: string): void {
    const [project, before] = [grid.project.id, this.grid?.project.id]
    const bin = (isBinned: boolean): Promise<void> => ask('binProject', { project, isBinned })
    this.show(grid)
    history.record({
      name,
      undo: () => bin(true).then(() => (before ? ask('openProject', { project: before }) : null)),
      redo: () => bin(false).then(() => ask('openProject', { project })),
    })
  }

  private async carryOut(step: Deed['undo']): Promise<void> {
    const grid = await step()
    if (grid) this.show(grid)
    else if (grid === null || this.home) await this.showHome(grid !== null)
    history.changes++
  }

  /** Does something that knows how to undo itself. */
  perform = (deed: Deed): Promise<unknown> =>
    this.act(async () => {
      await this.carryOut(deed.redo)
      history.record(deed)
    })

  /** With nothing left from this sitting, it steps through the project's grids. */
  retrace = (way: 'undo' | 'redo'): Promise<unknown> =>
    this.act(async () => {
      const [from, to] = way === 'undo' ? [history.done, history.undone] : [history.undone, history.done]
      const deed = from.pop() ?? (to.length === 0 || way === 'undo' ? this.stepAsDeed(way) : undefined)
      if (!deed) return
      await this.carryOut(deed[way])
      to.push(deed)
      notices.show({ text: `${way === 'undo' ? 'Undone' : 'Redone'}: ${deed.name}` })
    })

  private stepAsDeed(way: 'undo' | 'redo'): Deed | undefined {
    const { id, previous, next } = this.grid?.generation ?? {}
    const [earlier, later] = way === 'undo' ? [previous, id] : [id, next]
    if (!earlier || !later || this.cover || this.watched) return undefined
    const [undo, redo] = [earlier, later].map((generation) => () => ask('goTo', { generation }))
    return { name: 'a grid', undo, redo }
  }

  /** Unless it only refreshes, whatever lay over the last screen closes. */
  private async showHome(refreshes = false): Promise<void> {
    this.home = await ask('home', {})
    this.grid = null
    if (!refreshes) this.enlarged = this.watched = this.mapped = this.cover = undefined
  }

  private async resume(): Promise<void> {
    const grid = await ask('resume', {})
    if (grid) this.show(grid)
    else await this.showHome()
  }

  async start(open: (paths: string[]) => Promise<unknown>): Promise<void> {
    try {
      const [paths, last] = await Promise.all([bridge.waitingFiles(), lastView()])
      this.allSpecies = last?.allSpecies ?? (await ask('species', {}))
      if (last && paths.length === 0) {
        this.show(last.grid)
        await ask('resume', {}).catch(report)
      } else {
        await open(paths)
        if (!this.grid) await this.resume()
      }
      const openWaiting = async (): Promise<unknown> => {
        const more = await bridge.waitingFiles()
        return more.length > 0 && open(more)
      }
      bridge.onFilesWaiting(openWaiting)
      await openWaiting()
    } catch (error) {
      this.fault = (error as Error).message
    }
  }

  /** Unless the grid is about to change. */
  leave = (): void => {
    const { grid, allSpecies } = this
    if (grid && !this.busy && !this.watched && grid.run?.status !== 'running') leaveView({ grid, allSpecies })
  }

  goHome = (): Promise<unknown> => this.act(() => this.showHome())
  openProject = (project: number): Promise<unknown> =>
    this.act(async () => this.show(await ask('openProject', { project })))
  newProject = (species: string, settings: Partial<Settings>): Promise<unknown> =>
    this.act(async () => this.begin(await ask('newProject', { species, settings }), 'new project'))
  startFrom = (of: Subject): Promise<unknown> =>
    this.act(async () => {
      const grid = await ask('startFrom', { of })
      this.enlarged = undefined
      this.begin(grid, 'new project')
    })
  importProject = (path: string): Promise<unknown> =>
    this.act(async () => {
      const { grid, before } = await notices.during('Importing the project…', ask('importProject', { path }))
      if (!before) return this.begin(grid, 'import')
      this.show(grid)
      this.recordSince(before, 'import')
      notices.show({ text: 'That project was here already, so only what is new in the file was added' })
    })

  /** Puts a work on any project's grid, and shows that. */
  bring = (work: number, project: number): Promise<unknown> =>
    this.act(async () => {
      const before = await ask('openProject', { project })
      this.show(await ask('bring', { project, work }))
      this.watched = undefined
      this.recordSince(before, 'adding a work')
    })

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
      const before = this.grid
      if (grid && grid.project.id === before?.project.id) {
        this.show(grid)
        this.recordSince(before, 'adding a photograph')
      } else if (grid) this.begin(grid, 'opening')
      if (grid) this.melodies = melodies
      this.enlarged = reopened?.[0] ?? this.enlarged
    })

  chooseMelody = (track: number): Promise<unknown> =>
    this.change('another melody', ({ project }) => {
      this.melodies = { ...this.melodies!, chosen: track }
      return ask('chooseMelody', { project: project.id, path: this.melodies.path, track })
    })

  /** With no work, it unlocks. The parent is that of whichever grid is on show when its turn comes. */
  lockMelody = (source?: number | 'parent'): Promise<unknown> =>
    this.change('melody lock', async ({ project: { id, settings }, tiles }) => {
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

  isOnGrid(work: number): boolean {
    return !!this.grid?.tiles.some((tile) => tile.work === work)
  }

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
      const before = this.grid!
      this.changeTile(work, { isPicked: !this.picks.includes(work) })
      this.savePicks()
      this.recordSince(before, 'pick')
    })

  /** From the picks, unless other parents are given. */
  deal = (how: Checked<'deal'>['how'], parents?: number[]): Promise<unknown> =>
    this.change('breeding', () => {
      this.enlarged = undefined
      return this.dealFrom(parents ?? this.picks, how)
    })

  /** Outside the open project, a work starts a project of its own. */
  breedFrom(work: number): Promise<unknown> {
    if (this.mapped && !this.isOnGrid(work))
      return this.act(() => this.claim(work).then(() => (this.enlarged = undefined)))
    if (this.isOnGrid(work) && this.cover !== 'collection') return this.deal('breed', [work])
    if (this.cover !== 'tree') return this.startFrom({ work })
    return this.change('breeding', ({ project }) => {
      this.enlarged = undefined
      return ask('branch', { project: project.id, work })
    })
  }

  reroll = (work: number): Promise<unknown> =>
    this.change('re-roll', ({ project }) =>
      this.isOnGrid(work) ? ask('reroll', { project: project.id, work }) : undefined,
    )

  toggleLock = (work: number): Promise<unknown> =>
    this.change('lock', (grid) => {
      const locks = grid.tiles
        .filter((tile) => (tile.work === work) !== !!tile.isLocked)
        .map((tile) => tile.work)
      return ask('goTo', { ...standingOf(grid), locks })
    })

  goTo = (generation: number): Promise<unknown> =>
    this.change('going to a grid', () => ask('goTo', { generation }))
  step = (direction: 'previous' | 'next'): Promise<unknown> =>
    this.change('going to a grid', ({ generation: { [direction]: generation } }) =>
      generation ? ask('goTo', { generation }) : undefined,
    )

  configure = (settings: Partial<Settings>): Promise<unknown> =>
    this.change('options', ({ project }) => ask('configure', { project: project.id, settings }))

  nudgeStrength = (by: number): Promise<unknown> =>
    this.change('options', ({ project: { id, settings } }) => {
      const strength = Math.min(1, Math.max(0, Math.round((settings.strength + by) * 100) / 100))
      return ask('configure', { project: id, settings: { strength } })
    })

  toggleKeep(work: number): Promise<unknown> {
    let [kept, as]: [boolean?, Keeping?] = []
    const set = async (isKept: boolean): Promise<void> => {
      as = (await ask('keep', { work, kept: isKept, as })) ?? as
      this.changeTile(work, { isKept })
    }
    return this.perform({
      name: 'keep',
      undo: () => set(!kept),
      redo: async () => set((kept ??= !(await ask('describe', { work })).isKept)),
    })
  }

  edit = (work: number, edit: Edit): Promise<unknown> =>
    this.change(edit.blend ? 'blend' : 'edit', async ({ project }) => {
      const made = await ask('edit', { project: project.id, work, edit })
      if (!edit.blend) drafts.forget(work)
      this.enlarged = edit.blend ? undefined : made.work
      return made.grid
    })
}

export const session = new Session()
