// The staff's PIN, which is stored only as a salted hash.
import { randomBytes, randomInt, scryptSync } from 'node:crypto'

export const randomPin = (): string => `${randomInt(10_000)}`.padStart(4, '0')

export const hashPin = (pin: string, salt = randomBytes(8).toString('hex')): string =>
  `${salt} ${scryptSync(pin, salt, 16).toString('hex')}`

const [TRIES, WAIT_MS] = [5, 60_000]

/** After five wrong tries it refuses everything for a minute. */
export class Lock {
  private misses = 0
  private shutUntil = 0

  open(pin: string, hashed: string | null): 'open' | 'wrong' | 'wait' {
    if (performance.now() < this.shutUntil) return 'wait'
    if (hashed && hashPin(pin, hashed.split(' ')[0]) === hashed) {
      this.misses = 0
      return 'open'
    }
    if (++this.misses % TRIES === 0) this.shutUntil = performance.now() + WAIT_MS
    return 'wrong'
  }
}
