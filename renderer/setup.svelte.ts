// The show that is being set up, and everything that the studio does with shows.
import type { ShowInfo } from '../engine/api/gallery.ts'
import { BUNDLE, panelsOf, type ShowPlan } from '../engine/api/show.ts'
import { counted } from '../engine/api/words.ts'
import { critics } from './critics.svelte.ts'
import { ask, bridge } from './engine.ts'
import { notices, report } from './notices.svelte.ts'
import * as projects from './projects.ts'
import { session } from './session.svelte.ts'

class Setup {
  /** Closing the screen keeps one that has never been saved, so nothing typed is lost. */
  plan = $state<ShowPlan>()
  isOpen = $state(false)
  step = $state('Works')
  path = $state<string>()
  hasPin = $state(false)
  pin = $state('')
  /** The project that was chosen here, if any. */
  project = $state<number | null>(null)

  readonly panels = $derived(this.plan ? panelsOf(this.plan).length : 0)
  readonly species = $derived(session.allSpecies.find(({ id }) => id === this.plan?.species))
  readonly isMusic = $derived(this.species?.kind === 'score')
  /** The plan as its file has it. */
  private saved = $state('')
  readonly differsFromFile = $derived(!!this.path && (!!this.pin || JSON.stringify(this.plan) !== this.saved))

  private show(plan: ShowPlan, path?: string, hasPin = false): void {
    ;[this.plan, this.path, this.hasPin, this.pin, this.project] = [plan, path, hasPin, '', null]
    ;[this.saved, this.step] = [JSON.stringify(plan), 'Works']
    ;[this.isOpen, critics.isOpen, session.enlarged] = [true, false, undefined]
  }

  /** From the open project, or from nothing. */
  begin = async (): Promise<void> => {
    await session.takeOver()
    const project = session.grid?.project.id ?? null
    if (this.plan && !this.path && project === this.project) return void (this.isOpen = true)
    const [plan, screens] = await Promise.all([ask('draftShow', { project }), bridge.screens()])
    this.show({ ...plan, displays: [{ panels: 1, screen: screens[0] }] })
    this.project = project
  }

  /** Other works make another show, with a history of its own. The room's settings stay. */
  async startFrom(project: number | null, chosen?: string): Promise<void> {
    const { id, species, founders, photos, animated, palette, locks, strength } = await ask('draftShow', {
      project,
    })
    Object.assign(this.plan!, {
      id,
      species: chosen ?? species,
      founders,
      photos,
      animated,
      palette,
      locks,
      strength,
    })
    ;[this.project, this.hasPin] = [project, false]
    if (this.isMusic)
      Object.assign(this.plan!, { music: false, displays: [{ ...this.plan!.displays[0], panels: 1 }] })
    this.dropLostPanels()
  }

  dropLostPanels(): void {
    const { keys, osc, camera } = this.plan!.sensors
    for (const zones of [keys ?? {}, osc?.zones ?? {}])
      for (const name in zones) if (zones[name] > this.panels) delete zones[name]
    if (camera) camera.zones = camera.zones.filter(({ panel }) => panel <= this.panels)
  }

  open = (given: string): Promise<void> =>
    ask('openShow', { path: given }).then(({ plan, path, hasPin }) => this.show(plan, path, hasPin), report)

  async merge(path: string): Promise<void> {
    const { name, added, path: file } = await ask('mergeShow', { path })
    notices.show({ text: `${name}: ${counted(added, 'work')} added to this library` })
    // On a machine that has never had the show, it is here to be run.
    await (file ? projects.goHome() : this.open(path))
  }

  /** Gives the file's path, unless the person thought better of it. */
  async save(): Promise<string | undefined> {
    if (!this.hasPin && !this.pin) {
      this.step = 'Staff'
      throw new Error('Choose a staff PIN first. It is the only way out of a show.')
    }
    const path =
      this.path ?? (await bridge.chooseDestination(this.plan!.name.replace(/[/\\:]/g, '-'), 'json'))
    if (!path) return undefined
    this.path = await ask('saveShow', { plan: $state.snapshot(this.plan), path, pin: this.pin || undefined })
    ;[this.hasPin, this.pin, this.saved] = [true, '', JSON.stringify(this.plan)]
    return this.path
  }

  async pack(): Promise<string | undefined> {
    const path = await this.save()
    const out = path && (await bridge.chooseDestination(path.replace(/\.json$/i, ''), BUNDLE))
    return out ? ask('packShow', { path, out, overwrite: true }) : undefined
  }

  async start(withWalkTest: boolean): Promise<void> {
    const path = await this.save()
    if (!path) return
    // Closing lets go of the camera and the port.
    await this.close()
    if (!(await bridge.startShow(path, withWalkTest)))
      throw new Error('The show could not start. Is another running?')
  }

  close = async (): Promise<void> => {
    this.isOpen = false
    if (session.home) await projects.goHome()
  }

  async teachCritic({ id }: ShowInfo): Promise<void> {
    const critic = await ask('teachFromShow', { show: id })
    await critics.refresh()
    ;[critics.chosen, critics.isOpen] = [critic, true]
  }
}

export const setup = new Setup()
