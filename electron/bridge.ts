// All that the window can ask of Electron itself.
import type { Screen } from '../engine/api/show.ts'
import type { Command } from './commands.ts'

export interface Bridge {
  /** Asks for a port to the engine, which arrives as a window message. So does a new one after a restart. */
  connect(): void
  reload(): void
  /** How much the page is magnified. */
  zoom(): number
  setZoom(factor: number): void
  onCommand(listener: (command: Command) => void): void
  /** Files that were named on a command line, or opened from the desktop. Each is given only once. */
  waitingFiles(): Promise<string[]>
  onFilesWaiting(listener: () => void): void
  /** What the window leaves as it closes is given to the next one, if the library has not changed. */
  leave(view: unknown): void
  /** It arrives as a window message, because the bridge is slow with pictures. */
  recall(): void
  chooseFiles(): Promise<string[]>
  chooseFolder(): Promise<string[]>
  chooseDestination(fileName: string, extension: string): Promise<string | null>
  pathOf(file: File): string
  /** Carries on a drag as that of a file. The picture is a data URL. */
  dragOut(path: string, picture: string): void
  /** Points out a file in the system's file manager, without opening it. */
  showInFolder(path: string): void
  /** Asks where, and saves the page as its print styles lay it out. */
  savePdf(fileName: string): Promise<string | null>

  screens(): Promise<Screen[]>
  /** Says whether it started. */
  startShow(path: string, withWalkTest: boolean): Promise<boolean>
  /** A show's window calls this as it draws. */
  frame(): void
  upkeep(): Promise<Upkeep>
  quitShow(): void
}

export interface Upkeep {
  began: number
  restarts: number
  log: string
}

export const ENGINE_PORT = 'engine-port'
export const LAST_VIEW = 'last-view'
