// Drives the real app, for tests, benchmarks and the manual's screenshots.
import { join } from 'node:path'
import { _electron, type ElectronApplication, type Locator, type Page } from '@playwright/test'
import type { Image } from '../engine/api.ts'
import { decode } from '../engine/testing/files.ts'
import { PURPOSES } from '../renderer/exporting/purposes.ts'

export const root = join(import.meta.dirname, '..')

/** The pixels of a canvas within some part of the page. */
export async function pixelsOf(area: Locator, selector = 'canvas[data-work]'): Promise<Image> {
  const url = await area.locator(selector).evaluate((canvas) => canvas.toDataURL())
  return decode(Buffer.from(url.split(',')[1], 'base64'))
}

export class App {
  readonly electron: ElectronApplication
  readonly page: Page
  readonly errors: string[] = []

  private constructor(electron: ElectronApplication, page: Page) {
    this.electron = electron
    this.page = page
    page.on('pageerror', (error) => this.errors.push(error.message))
  }

  /** Everything that the app stores goes under `home`. */
  static async launch(home: string, ...args: string[]): Promise<App> {
    const env = { ...process.env, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, LOCALAPPDATA: home } as Record<
      string,
      string
    >
    delete env.ELECTRON_RUN_AS_NODE
    const electron = await _electron.launch({
      args: [root, `--library=${join(home, 'library.db')}`, ...args],
      env,
      colorScheme: 'dark',
    })
    return new App(electron, await electron.firstWindow())
  }

  get tiles(): Locator {
    return this.page.locator('.tile .pick')
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true })
  }

  /** Waits for nothing to be under way and every picture on screen to be finished. */
  async settled(): Promise<void> {
    await this.page.waitForFunction(() => {
      const canvases = [...document.querySelectorAll<HTMLElement>('canvas[data-finished]')]
      return (
        canvases.length > 0 &&
        canvases.every(({ dataset }) => dataset.finished === 'true') &&
        !document.querySelector('[aria-busy=true]')
      )
    })
  }

  async works(): Promise<number[]> {
    await this.tiles.first().waitFor()
    await this.settled()
    return this.tiles
      .locator('canvas[data-work]')
      .evaluateAll((all) => all.map(({ dataset }) => Number(dataset.work)))
  }

  async breed(...places: number[]): Promise<void> {
    for (const place of places) await this.tiles.nth(place).click()
    await this.page.keyboard.press('Space')
    await this.settled()
  }

  /** Drags files in from outside the window, as the system would. */
  async drop(...files: string[]): Promise<void> {
    const devtools = await this.page.context().newCDPSession(this.page)
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await devtools.send('Input.dispatchDragEvent', {
        type,
        x: 300,
        y: 300,
        data: { items: [], files, dragOperationsMask: 1 },
      })
    }
    await devtools.detach()
  }

  async newProject(style: string, ...choices: string[]): Promise<void> {
    await this.page.keyboard.press('Control+N')
    const dialog = this.page.getByRole('dialog')
    for (const name of choices) await dialog.getByRole('radio', { name }).check()
    await dialog.getByRole('button', { name: style }).click()
    if (style === 'Loops') await this.button('Start').click()
    await dialog.waitFor({ state: 'detached' })
    await this.settled()
  }

  /** Exports the work in hand. Only the system's save dialog is stood in for. */
  async exportAs(path: string, fields: Record<string, number>, format?: string): Promise<string> {
    await this.startExport(path, fields, format)
    await this.page.getByText(`Saved ${path}`).waitFor()
    return path
  }

  private async answerSaveDialog(path: string): Promise<void> {
    await this.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    }, path)
  }

  async saveAs(path: string, button: string): Promise<void> {
    await this.answerSaveDialog(path)
    await this.button(button).click()
    await this.page.getByText(`Saved ${path}`).waitFor()
  }

  async startExport(path: string, fields: Record<string, number>, format?: string): Promise<void> {
    await this.openExport(format)
    for (const [name, value] of Object.entries(fields)) await this.page.getByLabel(name).fill(`${value}`)
    await this.saveExport(path)
  }

  /** By the name of a tab, or of a format under one. */
  async openExport(choice?: string): Promise<void> {
    await this.page.keyboard.press('Control+E')
    await this.button('Save…').waitFor()
    if (!choice) return
    const [tab, formats] = Object.entries(PURPOSES).find(([tab, formats]) =>
      [tab, ...Object.values(formats)].includes(choice),
    )!
    await this.choose(tab)
    if (choice !== tab && Object.keys(formats).length > 1) await this.choose(choice)
  }

  choose(name: string): Promise<void> {
    return this.page.getByRole('dialog').getByRole('radio', { name, exact: true }).check()
  }

  async saveExport(path: string): Promise<void> {
    await this.answerSaveDialog(path)
    await this.button('Save…').click()
    await this.page.getByRole('dialog').waitFor({ state: 'detached' })
  }

  /** What three.js holds on the graphics side. */
  stageResources(): Promise<{ geometries: number; textures: number }> {
    return this.page
      .workers()
      .find((worker) => worker.url().includes('stage'))!
      .evaluate(() => self.resources())
  }

  /** Kills one of the app's own processes, by its name or its type. */
  async kill(which: string): Promise<void> {
    const processes = await this.electron.evaluate(({ app }) => app.getAppMetrics())
    process.kill(processes.find(({ name, type }) => name === which || type === which)!.pid, 'SIGKILL')
  }

  async resize(width: number, height: number): Promise<void> {
    await this.electron.evaluate(
      ({ BrowserWindow }, [w, h]) => BrowserWindow.getAllWindows()[0].setContentSize(w, h),
      [width, height],
    )
    await this.page.waitForFunction(
      (wanted) => Math.abs(innerWidth * window.bridge.zoom() - wanted) < 2,
      width,
    )
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    )
    await this.settled()
  }
}
