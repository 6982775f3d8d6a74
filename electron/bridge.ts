// All that the window can ask of Electron itself.
import type { Command } from './commands.ts'

export interface Bridge {
  /** Asks for a port to the engine, which arrives as a window message. So does a new one after a restart. */
  connect(): void
  onCommand(listener: (command: Command) => void): void
  /** Files named on the command line. They are given only once. */
  startingFiles(): Promise<string[]>
  chooseFiles(): Promise<string[]>
  chooseFolder(): Promise<string[]>
  chooseDestination(fileName: string, extension: string): Promise<string | null>
  pathOf(file: File): string
}

export const ENGINE_PORT = 'engine-port'
