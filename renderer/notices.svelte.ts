// Short messages at the foot of the window.

export interface Notice {
  text: string
  isFault?: boolean
  /** Shown as a Cancel button, for something still under way. */
  cancel?: () => void
}

const PATIENCE_MS = 400
const SHOWN_MS = 4000
const FAULT_SHOWN_MS = 20_000

class Notices {
  all = $state.raw<Notice[]>([])

  /** Work under way stays until it ends. */
  show(notice: Notice): Notice {
    this.all = [...this.all.filter(({ text }) => text !== notice.text), notice]
    if (!notice.cancel) setTimeout(() => this.dismiss(notice), notice.isFault ? FAULT_SHOWN_MS : SHOWN_MS)
    return notice
  }

  /** Says what is going on, if it takes long enough to wonder. */
  async during<Result>(text: string, task: Promise<Result>): Promise<Result> {
    const notice = { text }
    const timer = setTimeout(() => (this.all = [...this.all, notice]), PATIENCE_MS)
    return task.finally(() => {
      clearTimeout(timer)
      this.dismiss(notice)
    })
  }

  dismiss(notice: Notice): void {
    this.all = this.all.filter((other) => other !== notice)
  }
}

export const notices = new Notices()

/** The second is the reason that Svelte's `getAbortSignal` gives. */
export const wasCancelled = (error: unknown): boolean =>
  ['AbortError', 'StaleReactionError'].includes((error as Error).name)

/** Gives a failure to whoever asked to hear of it, and otherwise shows it. */
export function reportTo(listener: ((cause: string) => void) | undefined, error: unknown): void {
  if (!listener) report(error)
  else if (!wasCancelled(error)) listener((error as Error).message)
}

export function report(error: unknown): void {
  if (!wasCancelled(error)) notices.show({ text: (error as Error).message, isFault: true })
}
