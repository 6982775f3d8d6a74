// Composes founders the way a picture is planned: a subject, a treatment, and a place in the frame.
import type { Expression } from '../../field/expression.ts'
import { OUTLINES } from './grower.ts'
import { Subjects } from './subjects.ts'

/** Positions in a palette: its first colour is the ground, and its last the ink. */
const [GROUND, INK] = [0, 1]

export class Composer extends Subjects {
  private lit(field: Expression, low: number, high: number): Expression {
    return this.call('emboss', field, this.size(low, high))
  }

  private draped(colours: Expression): Expression {
    const folds = this.call('stripes', this.flowing(), this.size(1.5, 4))
    return this.call('relief', colours, folds, this.size(0.07, 0.16), undefined, this.number(0.2, 0.7))
  }

  /** Lines or dots of ink, over bare ground or a wash. */
  private inked(field: Expression): Expression {
    const marks = this.random.either(
      [3, () => this.call('contours', field, this.size(8, 20), this.size(0.004, 0.008))],
      [1, () => this.call('engrave', field, this.size(8, 15))],
      [0.6, () => this.call('dots', field, this.size(9, 16))],
    )
    const wash = this.random.either<Expression>(
      [2, () => GROUND],
      [1, () => this.call('tone', this.call('steps', field), GROUND, this.number(0.4, 0.7))],
      [
        1,
        () =>
          this.call(
            'layer',
            GROUND,
            this.number(0.3, 0.6),
            this.call('fill', this.offCentre(this.call('circle', this.number(0.35, 0.6))), 0.003),
          ),
      ],
    )
    const ink = this.random.chance(0.5)
      ? INK
      : this.call('tone', this.cloud(0.4, 0.8, 1), this.number(0.3, 0.5), INK)
    return this.call('layer', wash, ink, marks)
  }

  private painterly(): Expression {
    return this.random.either(
      [3, () => this.maybe(0.75, this.weathered(), (field) => this.lit(field, 0.03, 0.1))],
      [2.5, () => this.call('brush', this.random.chance(0.3) ? this.landscape() : this.flowing())],
      [2, () => this.draped(this.flowing())],
      [
        1.5,
        () =>
          this.call(
            'relief',
            this.weathered(),
            this.ornament(),
            this.size(0.08, 0.2),
            undefined,
            this.number(0.4, 0.7),
          ),
      ],
      [
        1,
        () =>
          this.call(
            'warp-by-grad',
            this.banded(this.flowing()),
            this.call('cells', this.size(1.5, 3.5)),
            this.size(0.03, 0.1),
          ),
      ],
      [
        0.8,
        () =>
          this.call(
            'shade',
            this.call('mosaic', this.flowing(), this.size(5, 10), 7),
            this.cloud(2, 4, 3),
            0.3,
          ),
      ],
    )
  }

  private ornamental(): Expression {
    const field = this.ornament()
    return this.random.either(
      [3, () => this.lit(field, 0.06, 0.2)],
      [2, () => this.call('papercut', field, this.size(3.5, 6))],
      [2, () => this.call('scales', field, this.size(2, 4))],
      [
        1,
        () =>
          this.call(
            'layer',
            this.call('tone', field, GROUND, 0.7),
            INK,
            this.call('contours', field, this.size(2.5, 5), 0.005),
          ),
      ],
    )
  }

  private geometric(): Expression {
    const blocks = this.maybe(0.35, this.call('quilt'), (quilt) =>
      this.call({ mirror: 1, ripple: 1, lens: 1, mandala: 1 }, quilt),
    )
    return this.random.either(
      [1.4, () => this.call('grain', blocks)],
      [0.8, () => this.call('papercut', this.call('truchet', this.size(1.3, 2.6)), this.size(3, 5))],
      [
        1,
        () =>
          this.call(
            'dissolve',
            this.call('shards', this.size(1.5, 3)),
            this.call('scales', this.random.chance(0.3) ? this.offCentre(['radius'], 0.7) : this.flowing()),
            0.5,
          ),
      ],
      [
        1,
        () =>
          this.call(
            'scatter',
            this.call('papercut', this.call('echo', this.call(OUTLINES)), this.size(4, 7)),
            this.size(1, 1.8),
          ),
      ],
    )
  }

  private landscape(): Expression {
    const hills = this.call('strata')
    const sun = this.call(
      'move',
      this.call('circle', this.size(0.12, 0.3)),
      this.number(-0.6, 0.6),
      this.number(0.35, 0.7),
    )
    const sky = this.call('threshold', hills, 0.21, 0.005)
    return this.maybe(0.6, hills, () =>
      this.call('layer', hills, this.number(0.35, 0.65), [
        '*',
        this.call('fill', sun, 0.004),
        ['invert', sky],
      ]),
    )
  }

  /** A few shapes on bare ground. */
  private collage(): Expression {
    const { random } = this
    const soft = random.chance(0.45)
    let picture: Expression = this.maybe(0.3, GROUND, () =>
      this.call('tone', this.call('slope'), GROUND, 0.2),
    )
    const count = random.whole(4, 6)
    for (let piece = 0; piece < count; piece++) {
      const size = this.number(0.85, 1.1) * (0.62 - (0.42 * piece) / count)
      const outline = random.either(
        [3, () => this.call('circle', this.number(size, size))],
        [
          soft ? 2 : 0,
          () => this.call('flower', random.whole(3, 7), this.number(size, size), this.number(0.2, 0.4)),
        ],
        [
          soft ? 0 : 2,
          () => this.call('turn', this.call('box', this.number(size, 0.7), this.size(0.05, 0.3), 0)),
        ],
        [soft ? 0 : 1, () => this.call('turn', this.call('polygon', 3, this.number(size * 0.6, size * 0.7)))],
        [
          piece > 1 ? 1.5 : 0,
          () => this.call('turn', this.call('stroke', this.number(0.5, 0.85), this.size(0.006, 0.02))),
        ],
        [
          piece > 1 ? 1 : 0,
          () => this.call('outline', this.call('circle', this.number(0.25, 0.5)), this.size(0.006, 0.03)),
        ],
      )
      const shade = this.number(0, 0.08) + 0.25 + ((piece * 0.41) % 0.7)
      const fill = random.either<Expression>(
        [3, () => this.number(shade, shade)],
        [1.5, () => this.call('tone', this.call('slope'), this.number(0.15, 0.5), this.number(0.6, 1))],
        [1, () => this.call('engrave', this.call('slope'))],
      )
      picture = this.call('cutout', picture, fill, this.offCentre(outline, 0.5), this.size(0.01, 0.03))
    }
    return this.call('grain', soft ? this.stirred(picture, 0.08, 0.2) : picture)
  }

  /** One rich thing, alone on the ground. */
  private specimen(): Expression {
    const outline = this.random.chance(0.45) ? this.call('circle', this.number(0.68, 0.82)) : this.figure()
    const skin = this.call('tone', this.random.chance(0.5) ? this.weathered() : this.ornament(), 0.2, INK)
    return this.random.either(
      [
        2,
        () =>
          this.call(
            'cutout',
            GROUND,
            this.call('relief', this.call('lens', skin, 0.85), this.call('inflate', outline, 0.5), 0.3),
            outline,
          ),
      ],
      [
        1,
        () =>
          this.call('layer', GROUND, this.call('tone', this.cloud(), 0.3, INK), [
            '*',
            this.call('fill', outline, 0.15),
            this.call('contours', this.flowing(), this.size(12, 22), 0.005),
          ]),
      ],
      [
        1.2,
        () => [
          '*',
          this.call('glow', this.stirred(outline, 0.15, 0.4), this.size(0.1, 0.25)),
          this.call('dissolve', 1, this.call('stripes', this.flowing(), this.size(5, 9)), 0.7),
        ],
      ],
    )
  }

  founder(): Expression {
    return this.random.either(
      [6.5, () => this.painterly()],
      [4.5, () => this.ornamental()],
      [2.2, () => this.maybe(0.4, this.fractal(), (field) => this.lit(field, 0.02, 0.07))],
      [2.4, () => this.inked(this.flowing())],
      [1.2, () => this.call('papercut', this.flowing(), this.size(6, 12))],
      [2, () => this.geometric()],
      [0.8, () => this.call('grain', this.landscape())],
      [1.6, () => this.collage()],
      [2, () => this.specimen()],
    )
  }

  /** A picture made from a photograph, or from any picture that holds one. */
  fromPhoto(photo: Expression): Expression {
    const toned = this.call('tone', photo, GROUND, INK)
    const subject = this.random.chance(0.45) ? toned : photo
    return this.random.either(
      [2, () => this.call('brush', subject, this.size(4, 8))],
      [2, () => this.call('marble', subject, this.size(0.06, 0.25))],
      [
        2,
        () =>
          this.call(
            { mandala: 3, tiles: 1, spiral: 1, mirror: 1, wallpaper: 1, fold: 1 },
            this.offCentre(subject),
          ),
      ],
      [
        1.5,
        () => this.call('layer', GROUND, INK, this.call({ engrave: 2, dots: 1 }, photo, this.size(14, 22))),
      ],
      [
        1.5,
        () =>
          this.call(
            'warp-by-grad',
            subject,
            this.random.chance(0.5) ? this.ornament() : this.flowing(),
            this.size(0.02, 0.06),
          ),
      ],
      [1, () => this.call('mosaic', subject, this.size(9, 18))],
      [1, () => this.draped(subject)],
      [
        1.5,
        () =>
          this.call(
            'dissolve',
            this.call('tone', this.weathered(), GROUND, INK),
            subject,
            this.call('threshold', this.cloud(), 0.4, 0.15),
          ),
      ],
      [
        1.5,
        () =>
          this.call('scales', this.call('dissolve', ['+', photo, 0], this.flowing(), 0.3), this.size(2, 4)),
      ],
    )
  }
}
