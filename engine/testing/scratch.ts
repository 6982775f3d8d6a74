// Gives a run one temporary folder, and removes it afterwards.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export const scratchFolder = (): string => mkdtempSync(join(tmpdir(), 'cultivar-'))

export default function confineScratch(): () => void {
  const folder = (process.env.TMPDIR = scratchFolder())
  return () => rmSync(folder, { recursive: true, force: true })
}
