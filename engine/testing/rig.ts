// Real worker threads, run from source, with short ways to breed and draw on them.
import { join } from 'node:path'
import type { Image, View } from '../phenotype/types.ts'
import { plainView } from '../phenotype/view.ts'
import { NO_WISHES } from '../species/contract.ts'
import { DEFAULT_STRENGTH, raise, type Brood } from '../studio/nursery.ts'
import { Darkroom } from '../workers/darkroom.ts'
import type { Hatchling } from '../workers/nursery-jobs.ts'
import { Painter } from '../workers/painter.ts'
import { Pool } from '../workers/pool.ts'

export const startPool = (size?: number): Pool =>
  new Pool(join(import.meta.dirname, '../workers/worker.ts'), size)

export class Rig {
  readonly painter: Painter

  constructor(threads?: number) {
    this.painter = new Painter(startPool(threads), new Darkroom())
  }

  breed(species: string, seed: number, changes: Partial<Brood> = {}): Promise<Hatchling[]> {
    const usual = {
      parents: [],
      count: 12,
      strength: DEFAULT_STRENGTH,
      vary: null,
      wishes: NO_WISHES,
      aspect: 1,
    }
    return raise(this.painter, { ...usual, species, seed, ...changes }, { urgency: 'now' })
  }

  draw(species: string, genome: unknown, side: number, samples: View['samples'] = 1): Promise<Image> {
    return this.painter.draw({ species, genome }, plainView({ width: side, height: side }, samples), {
      urgency: 'now',
    })
  }

  close(): Promise<void> {
    return this.painter.pool.close()
  }
}
