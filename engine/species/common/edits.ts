// Small edits to one node, which trees and programs both make.
import type { Random } from '../../evolution/random.ts'
import { tidy } from '../../evolution/variation.ts'
import { argumentsOf, isCall, isPhoto, type Call, type Expression } from '../../field/expression.ts'
import type { Definition } from '../../field/vocabulary/definition.ts'
import { families, vocabulary } from '../../field/vocabulary/index.ts'
import type { Palette, Wishes } from '../contract.ts'
import { Composer } from './composer.ts'
import { Grower } from './grower.ts'
import { createPalette } from './palette.ts'
import {
  holdsImage,
  isMotion,
  parametersOf,
  replaceAt,
  roleOf,
  sitesOf,
  someNode,
  type Site,
} from './tree.ts'

const imageKinds = ({ parameters }: Definition): string =>
  parameters.flatMap((parameter) => ('low' in parameter ? [] : [parameter.kind])).join()

/** Another function of the same family, given whichever of the old arguments still fit. */
export function changeFunction(random: Random, call: Call): Call | undefined {
  const old = vocabulary.get(call[0])!
  const kin = families[old.family].filter(({ name, gives }) => name !== old.name && gives === old.gives)
  if (kin.length === 0) return undefined
  const chosen = random.pickBy(kin, (other) => (imageKinds(other) === imageKinds(old) ? 5 : 1))
  const spare = argumentsOf(call).map((node, at) => ({ node, parameter: old.parameters[at] }))
  const args = chosen.parameters.map((wanted) => {
    const at = spare.findIndex(({ parameter }) => {
      if (parameter.kind !== wanted.kind) return false
      return !('low' in wanted) || (wanted.kind !== 'whole' && parameter.name === wanted.name)
    })
    return at < 0 ? undefined : spare.splice(at, 1)[0].node
  })
  return new Grower(random).call(chosen.name, ...args)
}

/** A number or colour to nudge. A new seed is a leap, so gentle breeding seldom takes it. */
export function nudgeOdds({ node, parameter }: Pick<Site, 'node' | 'parameter'>, strength: number): number {
  if (typeof node !== 'number') return 0
  return parameter.kind === 'seed' ? 0.5 * strength : parameter.kind === 'whole' ? 0.7 : 1
}

export const setInMotion = (grower: Grower, subject: Expression, isField: boolean): Call =>
  grower.call({ churn: 3, drift: 3, sway: 2, spin: 0.5, cycle: isField ? 1 : 0 }, subject)

/** Adds motion deep in the tree, where it flows through any symmetry and lighting above it. */
export function addMotion(random: Random, tree: Expression): Expression {
  const grower = new Grower(random)
  const sites = sitesOf(tree)
  const setting = sites.filter(
    ({ node, parameter }) =>
      typeof node === 'number' && parameter.kind === 'amount' && parameter.name !== 'detail',
  )
  if (setting.length > 0 && random.chance(0.25)) {
    const { node, path, parameter } = random.pick(setting)
    const range = 'low' in parameter ? parameter.high - parameter.low : 1
    return replaceAt(
      tree,
      path,
      grower.call('pulse', node, tidy(random.sign() * random.between(0.04, 0.14) * range), 1),
    )
  }
  const images = sites.filter((site) => holdsImage(site) && typeof site.node !== 'number')
  const { node, path } = images.length ? random.pickBy(images, ({ path }) => 1 + path.length) : sites[0]
  return replaceAt(tree, path, setInMotion(grower, node, roleOf(node) === 'field'))
}

export const lacksMotion = (tree: Expression, { animated }: Wishes): boolean =>
  animated && !someNode(tree, isMotion)

/** A locked palette takes the place of a photograph's own colours. */
const photoAsWished = (photo: string, { palette }: Wishes): Expression =>
  palette ? ['tone', { photo }, 0, 1] : { photo }

/** The newest photograph of the project, if the tree uses none of them. */
export function missingPhoto(tree: Expression, wishes: Wishes): Expression | undefined {
  const { photos } = wishes
  if (photos.length === 0 || someNode(tree, (node) => isPhoto(node) && photos.includes(node.photo)))
    return undefined
  return photoAsWished(photos.at(-1)!, wishes)
}

export function blendPhoto(random: Random, picture: Expression, photo: Expression): Call {
  const grower = new Grower(random)
  return random.either(
    [2, () => grower.call('dissolve', photo, picture, grower.number(0.3, 0.6))],
    [2, () => grower.call('displace', photo, picture, grower.size(0.03, 0.1))],
    [1.5, () => grower.call('shade', picture, photo, grower.number(0.7, 0.9))],
    [1, () => grower.call('layer', picture, photo, grower.call('threshold', photo, undefined, 0.1))],
    [1, () => grower.call('displace', picture, photo, grower.size(0.1, 0.3))],
  )
}

/** Photographs mostly get a palette that runs from dark to light, or they would come out as negatives. */
export const foundPalette = (random: Random, { photos }: Wishes): Palette =>
  createPalette(random, random.chance(photos.length ? 0.1 : 0.45))

export function foundTree(random: Random, wishes: Wishes): Expression {
  const { photos } = wishes
  const composer = new Composer(random)
  if (photos.length === 0) return composer.founder()
  const photo = (): Expression => photoAsWished(random.pick(photos), wishes)
  return composer.fromPhoto(
    photos.length > 1 && random.chance(0.4) ? blendPhoto(random, photo(), photo()) : photo(),
  )
}

/** Changes the colours of a picture that has no palette, and nothing else about it. */
export function recolour(random: Random, strength: number, picture: Expression): Call {
  const grower = new Grower(random)
  const call: Call =
    isCall(picture) && picture[0] === 'recolour' ? picture : ['recolour', picture, 0, { rgb: [1, 1, 1] }]
  const [subject, ...settings] = argumentsOf(call)
  const nudged = settings.map(
    (value, at) => grower.nudged(value, parametersOf(call)[at + 1], strength * 0.6) ?? value,
  )
  return ['recolour', subject, ...nudged]
}
