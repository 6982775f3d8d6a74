// The subjects of founders: fields and figures, before any treatment.
import type { Expression } from '../../field/expression.ts'
import { Grower, OUTLINES } from './grower.ts'

export class Subjects extends Grower {
  protected maybe(
    chance: number,
    subject: Expression,
    change: (subject: Expression) => Expression,
  ): Expression {
    return this.random.chance(chance) ? change(subject) : subject
  }

  protected cloud(low = 0.45, high = 1.1, detail = this.number(1, 2.2)): Expression {
    return this.call('noise', this.size(low, high), detail)
  }

  protected stirred(subject: Expression, low: number, high: number): Expression {
    return this.call('marble', subject, this.size(low, high), this.size(0.45, 1.2), this.number(1, 2.2))
  }

  protected offCentre(subject: Expression, reach = 0.4): Expression {
    return this.call('move', subject, this.number(-reach, reach), this.number(-reach, reach))
  }

  /** A smooth field with a few large movements, which can carry any treatment. */
  protected flowing(): Expression {
    const { random } = this
    const base = random.either(
      [3, () => this.cloud()],
      [2, () => this.stirred(this.cloud(), 0.25, 0.7)],
      [2, () => this.stirred(this.call('slope'), 0.35, 0.9)],
      [1.5, () => this.offCentre(this.stirred(['radius'], 0.15, 0.4))],
      [1.2, () => this.stirred(this.call('cells', this.size(0.9, 2)), 0.08, 0.3)],
      [
        1.2,
        () =>
          this.call('turn', this.call('stretch', this.stirred(this.cloud(), 0.1, 0.4), this.size(1.5, 2.4))),
      ],
      [1, () => this.call('echo', this.figure())],
    )
    return this.maybe(0.25, base, (inner) => this.offCentre(this.call({ swirl: 3, lens: 1 }, inner)))
  }

  /** A field with fine, natural detail. */
  protected weathered(): Expression {
    return this.random.either(
      [
        3,
        () =>
          this.stirred(
            this.call(
              'marble',
              this.cloud(0.6, 1.3, this.number(2.5, 4.5)),
              this.size(0.3, 0.7),
              undefined,
              2,
            ),
            0.2,
            0.6,
          ),
      ],
      [2, () => this.stirred(this.call('ridges', this.size(0.5, 1.2), this.number(2.5, 4.5)), 0.15, 0.6)],
      [2, () => this.stirred(this.call({ cracks: 1, cells: 1 }, this.size(1.8, 4)), 0.15, 0.5)],
      [3, () => this.banded(this.flowing())],
    )
  }

  protected banded(field: Expression): Expression {
    return this.random.chance(0.5)
      ? this.call('scales', field, this.size(4, 11))
      : this.call('dissolve', field, this.call('stripes', field, this.size(3, 7)), this.number(0.25, 0.5))
  }

  /** An ordered field: something plain seen through a symmetry, or something built on a grid. */
  protected ornament(): Expression {
    const motif = (): Expression =>
      this.random.either(
        [3, () => this.stirred(this.cloud(0.9, 1.8), 0.15, 0.5)],
        [2, () => this.call('ridges', this.size(0.7, 1.5), this.number(1, 2.2))],
        [2, () => this.call({ cells: 2, cracks: 1 }, this.size(1.5, 3))],
      )
    const calm = (): Expression => this.call({ noise: 2, cells: 1 }, this.size(0.7, 1.3), 1)
    return this.random.either(
      [
        3,
        () =>
          this.call(
            'mandala',
            this.call('dissolve', motif(), ['radius'], this.number(0, 0.3)),
            this.random.whole(5, 12),
          ),
      ],
      [1.5, () => this.call('mirror', motif())],
      [1.5, () => this.call('tiles', calm(), undefined, this.size(0.5, 0.9))],
      [
        1.5,
        () => this.call('wallpaper', this.call({ slope: 2, radius: 1 }), undefined, this.size(0.4, 0.75)),
      ],
      [
        1.5,
        () =>
          this.offCentre(
            this.call('spiral', calm(), this.random.whole(2, 5), this.random.pick([-3, -2, -1, 1, 2, 3])),
            0.3,
          ),
      ],
      [
        0.7,
        () =>
          this.call(
            'mobius',
            this.call('spiral', calm(), this.random.whole(1, 3), this.random.pick([-2, -1, 1, 2])),
          ),
      ],
      [1, () => this.call('fold', calm(), this.random.whole(2, 4))],
      [0.6, () => this.call('zoom', this.call('hyperbolic', calm()), this.size(1, 1.5))],
      [
        1.2,
        () =>
          this.maybe(0.5, this.call({ crystal: 1, plate: 1 }), (grid) =>
            this.call({ lens: 1, swirl: 1 }, grid),
          ),
      ],
      [
        1,
        () =>
          this.maybe(0.5, this.call('truchet', this.size(1.5, 3)), (grid) => this.stirred(grid, 0.05, 0.2)),
      ],
    )
  }

  protected fractal(): Expression {
    const whole = this.call({
      julia: 1.2,
      'orbit-trap': 2,
      filigree: 1.5,
      brocade: 1.5,
      mandelbrot: 0.3,
      ifs: 0.3,
    })
    const near = this.offCentre(this.call('zoom', whole, this.size(1.3, 2.6)), 0.8)
    return this.random.either(
      [2, () => whole],
      [2, () => this.call('turn', near)],
      [1.5, () => this.call('mandala', near, this.random.whole(3, 8))],
    )
  }

  protected figure(): Expression {
    const part = (): Expression => this.offCentre(this.call(OUTLINES), 0.45)
    return this.random.either(
      [2, () => this.stirred(this.call('unite', part(), part(), this.size(0.1, 0.4)), 0.08, 0.3)],
      [1.5, () => this.call('flower', this.random.whole(5, 11), this.number(0.5, 0.7))],
      [
        1.5,
        () =>
          this.call(
            'ring',
            this.call('stretch', this.call('circle', this.size(0.15, 0.3)), this.size(0.45, 0.8)),
            this.random.whole(5, 12),
            this.number(0.35, 0.55),
          ),
      ],
      [1, () => this.call('mirror', this.stirred(this.call('circle', this.number(0.5, 0.7)), 0.3, 0.6))],
    )
  }
}
