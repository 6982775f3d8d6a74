// What can go wrong with a camera, in words for gallery staff.

export const FAULTS = {
  missing: 'The camera was not found. Check that it is plugged in.',
  unplugged: 'The camera was unplugged or switched off. Check its cable.',
  busy: 'The camera will not start. Another program may be using it.',
  forbidden: 'This computer’s privacy settings do not let Cultivar use the camera.',
  frozen: 'The camera’s picture has frozen. Unplug it and plug it in again.',
  covered: 'The camera sees nothing. It may be covered, or the room may be too dark.',
  model: 'The face detector failed. If this lasts, restart the computer.',
}

export function causeOf(error: unknown): string {
  const { name, message } = error as Error
  if (Object.values(FAULTS).includes(message)) return message
  if (name === 'NotFoundError' || name === 'OverconstrainedError') return FAULTS.missing
  return name === 'NotAllowedError' ? FAULTS.forbidden : FAULTS.busy
}

/** In grey levels out of 255. */
const LEAST_CONTRAST = 4
const COVERED_SECONDS = 5
/** A sensor's noise changes every frame, but some cameras smooth it away for a while. */
const FROZEN_SECONDS = 20

/** Notices a camera that sends frames with nothing in them. */
export class PictureWatch {
  private checksum?: number
  private changed = 0
  private blankSince?: number

  /** 'doubtful' is not yet a fault, but is no sign of recovery either. */
  judge(
    { contrast, checksum }: { contrast: number; checksum: number },
    seconds: number,
  ): 'good' | 'doubtful' | 'covered' | 'frozen' {
    const repeated = checksum === this.checksum
    this.checksum = checksum
    if (!repeated) this.changed = seconds
    if (contrast < LEAST_CONTRAST) {
      this.blankSince ??= seconds
      return seconds - this.blankSince < COVERED_SECONDS ? 'doubtful' : 'covered'
    }
    this.blankSince = undefined
    if (!repeated) return 'good'
    return seconds - this.changed < FROZEN_SECONDS ? 'doubtful' : 'frozen'
  }
}

/** Drivers and workers can hang as well as fail. */
export function within<T>(seconds: number, fault: string, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(fault)), seconds * 1000)
    void work.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}
