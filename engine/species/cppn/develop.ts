// Turns a network into a picture graph.
import { isConstant, routine, trace, type Graph, type Scalar } from '../../field/graph.ts'
import { abs, add, clamp, div, length, min, mul, square, sub, unit } from '../../field/math/basic.ts'
import { hsvToRgb, labToRgb, hexToLab, ramp, turnHue } from '../../field/math/colour.ts'
import { cos, cosTurns, exp2Within, sin, sinTurns } from '../../field/math/transcendental.ts'
import type { Activation, Genome } from './network.ts'

const activations: Record<Activation, (sum: Scalar) => Scalar> = {
  identity: (sum) => sum,
  sin,
  cos,
  gaussian: routine('gaussian', (sum: Scalar) =>
    sub(exp2Within(sub(1, min(mul(square(sum), Math.LOG2E), 40))), 1),
  ),
  sigmoid: routine('sigmoid', (sum: Scalar) =>
    sub(div(2, add(1, exp2Within(clamp(mul(sum, -Math.LOG2E), -40, 40)))), 1),
  ),
}

// Several terms to a call, so that a sum is not written out and read back after each one.
const weighers = [1, 2, 3, 4].map((terms) =>
  routine(
    `weigh${terms}`,
    (sum: Scalar, ...pairs: Scalar[]) =>
      add(sum, ...Array.from({ length: terms }, (_, term) => mul(pairs[2 * term], pairs[2 * term + 1]))),
    1 + 2 * terms,
  ),
)

function weightedSum(terms: [Scalar, number][]): Scalar {
  const [constants, pairs]: Scalar[][] = [[], []]
  for (const [value, weight] of terms) {
    if (isConstant(value)) constants.push(mul(value, weight))
    else pairs.push(value, weight)
  }
  let sum = add(...constants)
  for (let first = 0; first < pairs.length; first += 2 * weighers.length) {
    const group = pairs.slice(first, first + 2 * weighers.length)
    sum = weighers[group.length / 2 - 1](sum, ...group)
  }
  return sum
}

export function networkGraph({ nodes, links, palette }: Genome): Graph {
  const incoming = Map.groupBy(links, ({ to }) => to)
  const activationOf = new Map(nodes.map(({ id, activation }) => [id, activation]))
  return trace(3, (x, y, phase) => {
    const values = new Map<string, Scalar>([
      ['x', x],
      ['y', y],
      ['d', mul(length(x, y), 1.4)],
      ['bias', 1],
      ['sin-t', sinTurns(phase)],
      ['cos-t', sub(cosTurns(phase), cosTurns(0))],
    ])
    function valueOf(id: string): Scalar {
      const activation = activationOf.get(id)
      if (activation && !values.has(id)) {
        const terms = (incoming.get(id) ?? []).map(({ from, weight }): [Scalar, number] => [
          valueOf(from),
          weight,
        ])
        values.set(id, activations[activation](weightedSum(terms)))
      }
      return values.get(id) ?? 0
    }

    const brightness = min(abs(valueOf('brightness')), 1)
    const [hue, saturation] = [valueOf('hue'), valueOf('saturation')]
    if (!palette)
      return saturation === 0 ? [brightness, brightness, brightness] : hsvToRgb(hue, saturation, brightness)
    // Brightness finds a place in the palette; the colour outputs lean its hue.
    const lean = mul(clamp(hue, -1, 1), unit(saturation), 0.16)
    const lab = ramp(palette.map(hexToLab), brightness)
    return labToRgb(...(lean === 0 ? lab : turnHue(lab, lean)))
  })
}
