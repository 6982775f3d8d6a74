// Says in words what changed between a parent and its child.
import type { Change } from '../api/lineage.ts'
import { speciesById } from '../species/index.ts'
import { differingGenes } from '../species/morph.ts'
import type { Specimen } from '../species/specimen.ts'

/** The changes that are not in a species' table of variations. */
const HEADLINES: Record<string, string> = {
  founder: 'A founder',
  opened: 'Opened from a file',
  edited: 'Edited by hand',
  blended: 'A blend of two works',
  further: 'Taken further the same way',
  drift: 'Drifted',
  surprise: 'A surprise',
  copy: 'A copy',
}
const MOST_GENES = 3
const list = new Intl.ListFormat('en-GB')

export function describeChange(
  child: Specimen,
  variation: string,
  parent?: Specimen,
): Pick<Change, 'headline' | 'details'> {
  const species = speciesById(child.species)
  const names = [...new Set(variation.split(', '))]
  const used = species.variations.filter(({ name }) => names.includes(name))
  const aspects = list.format(new Set(used.map(({ aspect }) => aspect)))
  const isCross = used.some(({ parents }) => parents === 2)
  const headline = Object.hasOwn(HEADLINES, names[0])
    ? HEADLINES[names[0]]
    : `${isCross ? 'A cross, in' : 'A change of'} ${aspects || variation}`
  if (!parent) return { headline, details: [] }

  const genes = differingGenes(species, parent.genome, child.genome)
    .map(([from, to]) => ({ name: to.name, by: (to.value - from.value) / (to.high - to.low) }))
    .sort((a, b) => Math.abs(b.by) - Math.abs(a.by))
    .map(({ name, by }) => `${name} ${by > 0 ? 'up' : 'down'}`)
  const [before, after] = [parent, child].map(({ genome }) => species.palette.of(genome)?.join())
  const details = [...used.map(({ name }) => species.plainly?.[name] ?? name), ...genes.slice(0, MOST_GENES)]
  if (before !== after && !details.some((each) => each.startsWith('palette'))) details.push('palette')
  return { headline, details: [...new Set(details)] }
}
