// A bar on standard error, where that is a terminal.
import { timeLeft } from '../api/time-left.ts'

const [WIDTH, REST_MS] = [30, 500]

export class ProgressLine {
  private readonly began = performance.now()
  private readonly parts: number
  private shownAt = this.began
  private sum = 0

  constructor(parts: number) {
    this.parts = parts
  }

  /** Gives what one of the equal parts of the job tells its own progress to. */
  part(): (share: number) => void {
    let own = 0
    return (share) => {
      this.sum += share - own
      own = share
      this.show(Math.min(1, this.sum / this.parts))
    }
  }

  private show(share: number): void {
    const now = performance.now()
    if (!process.stderr.isTTY || share === 0 || now - this.shownAt < REST_MS) return
    this.shownAt = now
    const left = timeLeft((((now - this.began) / 1000) * (1 - share)) / share)
    process.stderr.write(
      `\r\x1b[K${'█'.repeat(share * WIDTH).padEnd(WIDTH, '░')} ${Math.floor(100 * share)}%, ${left}`,
    )
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K')
  }
}
