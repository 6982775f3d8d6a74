// Sims' seven mutations and his subtree crossover ("Artificial Evolution for Computer Graphics", 1991).
import type { Random } from '../../evolution/random.ts'
import { isCall, isColour, type Call, type Expression } from '../../field/expression.ts'
import { addMotion, changeFunction, nudgeOdds, recolour } from '../common/edits.ts'
import { Grower } from '../common/grower.ts'
import { paletteVariations } from '../common/palette.ts'
import {
  BREEDING_NODES,
  holdsImage,
  isMotion,
  replaceAt,
  roleOf,
  sitesOf,
  sizeOf,
  type Site,
} from '../common/tree.ts'
import { crossover, mutation, type Palette, type Variation } from '../contract.ts'

export interface Genome {
  tree: Expression
  /** Without a palette, the tree's three channels are red, green and blue. */
  palette: Palette | null
}

interface Edit {
  random: Random
  strength: number
  grower: Grower
  /** Plain RGB trees breed with Sims' own functions; the others take one now and then. */
  raw: boolean
  sites: Site[]
  tree: Expression
  mate: Expression
}

/** Turns an edit of the tree into a variation that keeps the tree within its size. */
function onTree(edit: (context: Edit) => Expression | undefined): Variation<Genome>['apply'] {
  return (random, strength, genome, mate) => {
    const raw = random.chance(genome.palette ? 0.1 : 0.7)
    const sites = sitesOf(genome.tree)
    const tree = edit({
      random,
      strength,
      grower: new Grower(random),
      raw,
      sites,
      tree: genome.tree,
      mate: mate.tree,
    })
    if (tree === undefined) return undefined
    // The bigger the tree, the less likely it is to be allowed to grow.
    const size = sizeOf(tree)
    return size > sites.length && random.chance((size / BREEDING_NODES) ** 2)
      ? undefined
      : { ...genome, tree }
  }
}

function pickSite(random: Random, sites: Site[], odds: (site: Site) => number | boolean): Site | undefined {
  const open = sites.filter(odds)
  return open.length ? random.pickBy(open, (site) => Number(odds(site))) : undefined
}

function atSite(
  odds: (site: Site, edit: Edit) => number | boolean,
  replace: (site: Site, edit: Edit) => Expression | undefined,
): Variation<Genome>['apply'] {
  return onTree((edit) => {
    const site = pickSite(edit.random, edit.sites, (each) => odds(each, edit))
    const node = site && replace(site, edit)
    return site && node !== undefined ? replaceAt(edit.tree, site.path, node) : undefined
  })
}

const isInside = (site: Site, { path }: Site): boolean => path.every((step, at) => site.path[at] === step)
const inMotion = (site: Site, sites: Site[]): boolean =>
  sites.some(
    (other) => other.path.length === site.path.length - 1 && isMotion(other.node) && isInside(site, other),
  )
const isBranch = (site: Site): boolean => holdsImage(site) && site.path.length > 0
const roleAt = ({ node, parameter }: Site): ReturnType<typeof roleOf> =>
  parameter.kind === 'picture' ? 'picture' : roleOf(node)

/** A shape is no use where a colour is wanted, nor the reverse. */
const fits = (donor: Site, site: Site): boolean =>
  holdsImage(donor) && (roleOf(donor.node) === 'shape') === (roleOf(site.node) === 'shape')

function nudgeNumbers(moving: boolean): Variation<Genome>['apply'] {
  return onTree(({ random, strength, grower, sites, tree }) => {
    const open = sites.filter((site) => typeof site.node === 'number' && inMotion(site, sites) === moving)
    let changed: Expression | undefined
    for (let count = random.whole(1, 2 + Math.round(3 * strength)); count > 0; count--) {
      const site = pickSite(random, open, (each) => nudgeOdds(each, strength))
      if (site)
        changed = replaceAt(changed ?? tree, site.path, grower.nudged(site.node, site.parameter, strength)!)
    }
    return changed
  })
}

function hoist(site: Site, { random, sites }: Edit): Expression | undefined {
  const children = sites.filter(
    (child) => child.path.length === site.path.length + 1 && isInside(child, site),
  )
  return pickSite(random, children, (child) => fits(child, site) && sizeOf(child.node))?.node
}

function graft(site: Site, { random, mate }: Edit): Expression | undefined {
  const odds = (donor: Site): number | boolean =>
    fits(donor, site) &&
    typeof donor.node !== 'number' &&
    (roleOf(donor.node) === roleOf(site.node) ? 3 : 1) * Math.sqrt(sizeOf(donor.node))
  return pickSite(random, sitesOf(mate), odds)?.node
}

export const variations: Variation<Genome>[] = [
  mutation(
    'new branch',
    'shape',
    1.2,
    atSite(
      (site) => isBranch(site) || (holdsImage(site) && !isCall(site.node)),
      (site, { grower, raw }) => (raw ? grower.wild(2) : grower.simple(roleAt(site))),
    ),
  ),
  mutation('nudge number', 'shape', 5, nudgeNumbers(false)),
  mutation(
    'nudge vector',
    'shape',
    1.5,
    atSite(
      ({ node }) => isColour(node),
      ({ node, parameter }, { grower, strength }) => grower.nudged(node, parameter, strength),
    ),
  ),
  mutation(
    'change function',
    'shape',
    1.5,
    atSite(
      ({ node }) => isCall(node) && !isMotion(node),
      ({ node }, { random }) => changeFunction(random, node as Call),
    ),
  ),
  mutation(
    'wrap',
    'shape',
    4.5,
    atSite(
      (site, { raw }) => holdsImage(site) && (raw || typeof site.node !== 'number' || site.path.length === 0),
      (site, { grower, raw }) =>
        grower.wrap(site.node, raw, site.path.length ? roleOf(site.node) : 'picture'),
    ),
  ),
  mutation(
    'unwrap',
    'shape',
    2,
    atSite((site) => holdsImage(site) && isCall(site.node), hoist),
  ),
  mutation(
    'copy branch',
    'shape',
    0.8,
    atSite(isBranch, (site, edit) => graft(site, { ...edit, mate: edit.tree })),
  ),
  crossover('graft', 'shape', 3, atSite(isBranch, graft)),
  crossover(
    'blend',
    'shape',
    1,
    onTree(({ grower, tree, mate }) =>
      grower.random.either(
        [
          1,
          () =>
            grower.call(
              'layer',
              tree,
              mate,
              grower.call('threshold', grower.call('noise', grower.size(0.4, 1), 2)),
            ),
        ],
        [1, () => grower.call('cutout', tree, mate)],
        [1, () => grower.call('displace', tree, mate, grower.size(0.03, 0.12))],
      ),
    ),
  ),
  ...paletteVariations<Genome>(2),
  mutation('recolour', 'colour', 1.5, (random, strength, genome) =>
    genome.palette ? undefined : { ...genome, tree: recolour(random, strength, genome.tree) },
  ),
  mutation(
    'add motion',
    'motion',
    1,
    onTree(({ random, tree }) => addMotion(random, tree)),
  ),
  mutation('nudge motion', 'motion', 1.5, nudgeNumbers(true)),
  mutation(
    'drop motion',
    'motion',
    1,
    atSite(
      ({ node }) => isCall(node) && isMotion(node),
      ({ node }) => (node as Call)[1],
    ),
  ),
]
