// Colour, layers and light. These give finished colours, which the palette leaves alone.
import { routine, type Scalar } from '../graph.ts'
import {
  add,
  div,
  floor,
  fract,
  length,
  max,
  min,
  mix,
  mul,
  scaleAdd,
  smoothstep,
  sqrt,
  square,
  sub,
  unit,
} from '../math/basic.ts'
import { labToRgb, mapTriple, rgbToLab, turnHue, type Triple } from '../math/colour.ts'
import { gradientNoise } from '../math/noise.ts'
import { dot, heading, scaled, shifted, type Pair } from '../math/plane.ts'
import { exp2 } from '../math/transcendental.ts'
import {
  amount,
  colour,
  define,
  field,
  grey,
  heightOf,
  numbersAt,
  painted,
  picture,
  plain,
  scale,
  shape,
  slopeOf,
} from './definition.ts'
import type { Definition, Scene, Source, Value } from './definition.ts'
import { coverage } from './shapes.ts'

const blend = (under: Triple, over: Triple, share: Scalar): Triple =>
  mapTriple(under, (part, at) => mix(part, over[at], share))

// Shadows keep a little more blue than red, as they do under a sky, which stops them going muddy.
const relight = routine('relight', (r: Scalar, g: Scalar, b: Scalar, shadow: Scalar, shine: Scalar) =>
  mapTriple([r, g, b], (part, at) =>
    mix(mul(unit(part), sub(1, mul(shadow, [0.96, 1, 0.88][at]))), 1, shine),
  ),
)

const lighting = routine(
  'lighting',
  (sx: Scalar, sy: Scalar, lx: Scalar, ly: Scalar, gloss: Scalar): Pair => {
    const upright = div(1, sqrt(add(dot([sx, sy], [sx, sy]), 1)))
    const toward = mul(dot([sx, sy], [lx, ly]), -1)
    // Level ground keeps its own colour; the light stands 45° above it.
    const diffuse = mul(add(toward, 1), upright)
    const mirror = square(square(square(square(square(max(mul(scaleAdd(toward, 0.5, 0.866), upright), 0))))))
    return [
      mul(unit(mul(sub(1, diffuse), 0.62)), 0.9),
      unit(add(mul(max(sub(diffuse, 1), 0), 0.3), mul(mirror, gloss))),
    ]
  },
)

const lightParameters = [scale('depth', 0.04, 0.5), amount('light', 0.2, 0.45), amount('gloss', 0, 0.7)]

function relief(scene: Scene, at: Pair, surface: Source, height: Source, ...args: Source[]): Value {
  const [depth, light, gloss] = numbersAt(at, args)
  const slope = scaled(slopeOf(heightOf(height), at), depth)
  return painted(relight(...scene.paint(surface(at)), ...lighting(...slope, ...heading(light), gloss)))
}

const TO_LIGHT: Pair = [-0.55, 0.83]

export const paint: Definition[] = [
  define(
    'tone',
    'picture',
    'Colours a field with the stretch of the palette between two positions.',
    [field(), amount('from', 0, 1), amount('to', 0, 1)],
    (scene, at, subject, ...ends) => {
      const [from, to] = numbersAt(at, ends)
      return painted(scene.paint(plain(mix(from, to, grey(subject(at))))))
    },
  ),
  define(
    'recolour',
    'picture',
    'Turns every hue, then multiplies by a colour.',
    [picture(), amount('turns', -0.5, 0.5), colour('filter')],
    (scene, at, subject, angle, filter) => {
      const rgb = labToRgb(...turnHue(rgbToLab(...scene.paint(subject(at))), grey(angle(at))))
      return painted(mapTriple(rgb, (part, channel) => mul(part, filter(at).rgb[channel])))
    },
  ),
  define(
    'layer',
    'picture',
    'Shows the upper picture where the mask is 1 and the lower where it is 0.',
    [picture('lower'), picture('upper'), field('mask')],
    (scene, at, lower, upper, mask) =>
      painted(blend(scene.paint(lower(at)), scene.paint(upper(at)), unit(grey(mask(at))))),
  ),
  define(
    'cutout',
    'picture',
    'Cuts the upper picture to a shape and lifts it, so that it casts a shadow.',
    [picture('lower'), picture('upper'), shape(), scale('lift', 0.01, 0.07)],
    (scene, at, lower, upper, outline, height) => {
      const lift = grey(height(at))
      const shadow = coverage(grey(outline(shifted(at, scaled(TO_LIGHT, lift)))), scaleAdd(lift, 1.3, 1e-4))
      const ground = relight(...scene.paint(lower(at)), mul(shadow, 0.36), 0)
      return painted(blend(ground, scene.paint(upper(at)), coverage(grey(outline(at)), 0.002)))
    },
  ),
  define(
    'shade',
    'picture',
    'Darkens a picture where the field is low.',
    [picture(), field(), amount('amount', 0.2, 0.9)],
    (scene, at, subject, light, by) =>
      painted(relight(...scene.paint(subject(at)), mul(sub(1, unit(grey(light(at)))), grey(by(at))), 0)),
  ),
  define(
    'relief',
    'picture',
    'Lights a picture as if it lay on a landscape.',
    [picture(), field('height'), ...lightParameters],
    relief,
  ),
  define(
    'emboss',
    'picture',
    'Colours a field and lights it as its own landscape.',
    [field(), ...lightParameters],
    (scene, at, subject, ...args) => relief(scene, at, subject, subject, ...args),
  ),
  define(
    'papercut',
    'picture',
    'Builds a field from stacked sheets of paper.',
    [field(), scale('sheets', 4, 12), scale('lift', 0.015, 0.06)],
    (scene, at, subject, ...args) => {
      const [sheets, lift] = numbersAt(at, args)
      const level = mul(grey(subject(at)), sheets)
      const slope = scaled(slopeOf(heightOf(subject), at), sheets)
      const steepness = add(length(...slope), 1e-4)
      const lee = div(dot(slope, TO_LIGHT), steepness)
      const toNextSheet = div(sub(1, fract(level)), steepness)
      const shadow = mul(
        exp2(div(toNextSheet, mul(lift, scaleAdd(lee, -0.4, -0.6)))),
        scaleAdd(lee, 0.2, 0.36),
      )
      const rim = mul(smoothstep(0.008, 0.002, div(fract(level), steepness)), min(lee, 0), -0.3)
      return painted(relight(...scene.paint(plain(div(add(floor(level), 0.5), sheets))), shadow, rim))
    },
  ),
  define(
    'grain',
    'picture',
    'The tooth of paper.',
    [picture(), amount('amount', 0.02, 0.06)],
    (scene, at, subject, by) => {
      const tooth = mul(
        add(gradientNoise(...scaled(at, 47), 1), gradientNoise(...scaled(at, 110), 2)),
        grey(by(at)),
        0.5,
      )
      return painted(mapTriple(scene.paint(subject(at)), (part) => add(part, tooth)))
    },
  ),
]
