// Meshing and printing.
import { USUAL_PRINTING } from '../engine/api.ts'
import { Random } from '../engine/evolution/random.ts'
import type { Graph, Routine, Scalar } from '../engine/field/graph.ts'
import { graphOf, meshField } from '../engine/species/solid/develop.ts'
import { develop } from '../engine/species/specimen.ts'
import { admesh, shownVolume, thinnestWall } from '../engine/testing/print-check.ts'
import { Rig } from '../engine/testing/rig.ts'
import { milliseconds, percent, print, sum } from './report.ts'

const SCALAR = {
  add: (a, b) => `${a} + ${b}`,
  sub: (a, b) => `${a} - ${b}`,
  mul: (a, b) => `${a} * ${b}`,
  div: (a, b) => `${a} / ${b}`,
  min: (a, b) => `${a} < ${b} ? ${a} : ${b}`,
  max: (a, b) => `${a} > ${b} ? ${a} : ${b}`,
  abs: (a) => `Math.abs(${a})`,
  sqrt: (a) => `Math.sqrt(${a})`,
  floor: (a) => `Math.floor(${a})`,
  round: (a) => `Math.round(${a})`,
  ifLess: (a, b, c, d) => `${a} < ${b} ? ${c} : ${d}`,
  bits: (a) => `(floats[0] = ${a}, ints[0])`,
  fromBits: (a) => `(ints[0] = ${a}, floats[0])`,
  toFloat: (a) => a,
  addInt: (a, b) => `(${a} + ${b}) | 0`,
  mulInt: (a, b) => `Math.imul(${a}, ${b})`,
  and: (a, b) => `${a} & ${b}`,
  xor: (a, b) => `${a} ^ ${b}`,
  shiftLeft: (a, b) => `${a} << ${b}`,
  shiftRight: (a, b) => `${a} >>> ${b}`,
}

/** The same field as straight-line JavaScript, with a function for each routine. */
function scalarField(graph: Graph): (x: number, y: number, z: number) => number {
  const name = (value: Scalar): string => (typeof value === 'number' ? `(${value})` : `v${value.id}`)
  function definition({ inputs, steps, outputs }: Graph): string {
    const lines = steps.map(({ op, args, results: [first, ...others] }) =>
      typeof op === 'string'
        ? `const ${name(first)} = ${SCALAR[op](...args.map(name))}`
        : [
            `const ${name(first)} = do_${op.name}(${args.map(name)})`,
            ...others.map((other, at) => `${name(other)} = more[${at}]`),
          ].join(),
    )
    const [first, ...others] = outputs.map(name)
    const body = [...lines, ...others.map((other, at) => `more[${at}] = ${other}`), `return ${first}`]
    return `(${Array.from({ length: inputs }, (_, id) => name({ id }))}) => { ${body.join(';')} }`
  }
  const routines = [...new Set(graph.steps.map(({ op }) => op))].filter(
    (op): op is Routine => typeof op !== 'string',
  )
  const source = `const floats = new Float32Array(1), ints = new Int32Array(floats.buffer), more = new Float64Array(8)
    ${routines.map((routine) => `const do_${routine.name} = ${definition(routine)}`).join('\n')}
    return ${definition(graph)}`
  // eslint-disable-next-line no-new-func -- the baseline is by definition generated JavaScript
  return new Function(source)()
}

export async function meshing(): Promise<void> {
  const rig = new Rig()
  const founders = await rig.breed('solid', 77, { count: 24 })
  await rig.close()
  const graphs = founders.map(({ genome }) => graphOf(genome))
  for (const graph of graphs) meshField(graph)
  const rows = graphs.map((graph) => {
    const { size, origin, cell, values } = meshField(graph).volume
    const field = scalarField(graph)
    const plain = new Float32Array(values.length)
    function sampleAll(): void {
      for (let z = 0, at = 0; z < size[2]; z++) {
        for (let y = 0; y < size[1]; y++) {
          for (let x = 0; x < size[0]; x++)
            plain[at++] = field(origin[0] + x * cell, origin[1] + y * cell, origin[2] + z * cell)
        }
      }
    }
    const theirs = Math.min(milliseconds(sampleAll), milliseconds(sampleAll))
    const differing = plain.filter((value, at) => value < 0 !== values[at] < 0).length / plain.length
    return [milliseconds(() => meshField(graph), 3), theirs, differing]
  })
  const [ours, theirs, differing] = [0, 1, 2].map(
    (column) => sum(rows.map((row) => row[column])) / rows.length,
  )
  print(
    'meshing 24 solids, on one thread',
    `${(theirs / ours).toFixed(1)}× (${ours.toFixed(1)} ms each against ${theirs.toFixed(0)})`,
  )
  print('samples on the other side of the surface', `${(100 * differing).toFixed(3)}%`)
}

const COUNT = Number(process.env.PRINTS ?? 200)

async function twentiethGenerations(rig: Rig, species: string): Promise<unknown[]> {
  const all: unknown[] = []
  for (let line = 0; all.length < COUNT; line++) {
    const random = new Random(line)
    let brood = await rig.breed(species, 500 + line, { count: 4 })
    for (let step = 2; step <= 20; step++) {
      const parents = random
        .shuffled(brood)
        .slice(0, 2)
        .map(({ genome }) => genome)
      brood = await rig.breed(species, 100 * line + step, { parents, count: step < 20 ? 3 : 20 })
    }
    all.push(...brood.map(({ genome }) => genome))
  }
  return all.slice(0, COUNT)
}

async function prints(species: string): Promise<void> {
  const rig = new Rig()
  const founders = (await rig.breed(species, 31, { count: COUNT })).map(({ genome }) => genome)
  for (const [label, genomes] of Object.entries({
    founders,
    'generation 20': await twentiethGenerations(rig, species),
  })) {
    const rows: { sound: boolean; wall: number; kept: number }[] = []
    const waiting = genomes.values()
    async function checkEach(): Promise<void> {
      for (const genome of waiting) {
        const specimen = { species, genome }
        const { bytes: stl } = await rig.painter.pool.run(
          'printFile',
          { specimen, printing: USUAL_PRINTING, format: 'stl' },
          { urgency: 'now', long: true },
        )
        const { isClosed, parts, volume } = await admesh(stl)
        rows.push({
          sound: isClosed && parts === 1,
          wall: thinnestWall(stl),
          kept: volume / shownVolume(develop(specimen), USUAL_PRINTING.height),
        })
      }
    }
    await Promise.all([checkEach(), checkEach()])
    const [walls, kept] = [rows.map(({ wall }) => wall), rows.map(({ kept }) => kept)]
    print(`${species} ${label}: closed, in one piece`, percent(rows.map(({ sound }) => sound)))
    print(
      '  walls of 1.2 mm; the thinnest',
      `${percent(walls.map((wall) => wall >= USUAL_PRINTING.wall))}; ${Math.min(...walls).toFixed(2)} mm`,
    )
    print(
      '  95% of the volume; the least',
      `${percent(kept.map((share) => share >= 0.95))}; ${(100 * Math.min(...kept)).toFixed(1)}%`,
    )
  }
  await rig.close()
}

export const formPrints = (): Promise<void> => prints('form')
export const solidPrints = (): Promise<void> => prints('solid')
