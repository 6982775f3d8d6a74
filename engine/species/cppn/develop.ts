// Turns a network into a picture graph.
import { isConstant, routine, trace, type Graph, type Scalar } from '../../field/graph.ts'
import { abs, add, clamp, div, length, min, mul, square, sub, unit } from '../../field/math/basic.ts'
import { hsvToRgb, labToRgb, hexToLab, ramp, turnHue } from '../../field/math/colour.ts'
import { cos, cosTurns, exp2Within, sin, sinTurns } from '../../field/math/transcendental.ts'
import { byEnd, type Activation, type Genome, type Link } from './network.ts'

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

function weightedSum(links: readonly Link[], valueOf: (id: string) => Scalar): Scalar {
  const pairs: Scalar[] = []
  let sum: Scalar = 0
  for (const { from, weight } of links) {
    const value = valueOf(from)
    if (isConstant(value)) sum = add(sum, mul(value, weight))
    else pairs.push(value, weight)
  }
  for (let first = 0; first < pairs.length; first += 2 * weighers.length) {
    const group = pairs.slice(first, first + 2 * weighers.length)
    sum = weighers[group.length / 2 - 1](sum, ...group)
  }
  return sum
}

export function networkGraph({ nodes, links, palette }: Genome): Graph {
  const incoming = byEnd(links, 'to')
  const activationOf = new Map<string, Activation>()
  for (const { id, activation } of nodes) activationOf.set(id, activation)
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
      const known = values.get(id)
      if (known !== undefined) return known
      const activation = activationOf.get(id)
      const value = activation ? activations[activation](weightedSum(incoming.get(id) ?? [], valueOf)) : 0
      values.set(id, value)
      return value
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
