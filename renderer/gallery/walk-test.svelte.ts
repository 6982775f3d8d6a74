// The walk test on a show's screens. The displays share their storage, so one begun or ended on any reaches them all.

/** It ends by itself, or a forgotten one would stop the show evolving. */
const LASTS_MS = 10 * 60_000

class WalkTest {
  private began = $state(Number(localStorage.walkBegan ?? 0))

  /** `asked` is when the command line asked for one. A window that is restarted must not begin it again. */
  constructor(asked: number) {
    addEventListener('storage', () => (this.began = Number(localStorage.walkBegan ?? 0)))
    if (asked && asked !== Number(localStorage.walkAsked)) this.begin((localStorage.walkAsked = asked))
  }

  /** A clock that is set back must not bring an old one back for good. */
  isOn(): boolean {
    const age = Date.now() - this.began
    return this.began > 0 && age >= 0 && age < LASTS_MS
  }

  begin = (moment = Date.now()): void => void (localStorage.walkBegan = this.began = moment)
  finish = (): void => this.begin(0)
}

export const walkTest = new WalkTest(Number(URL.parse(location.href)!.searchParams.get('walkTest')))
