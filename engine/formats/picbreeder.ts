// Reads Picbreeder genomes, as XML or zipped.
import { XMLParser, XMLValidator } from 'fast-xml-parser'
import { unzipSync } from 'fflate'
import * as v from 'valibot'
import {
  ACTIVATIONS,
  OUTPUTS,
  SPACE_INPUTS,
  type Activation,
  type Genome,
  type Node,
} from '../species/cppn/network.ts'
import { parse } from '../species/specimen.ts'

export const MOST_XML_BYTES = 4 * 2 ** 20

const marking = v.pipe(
  v.object({ branch: v.string(), id: v.string() }),
  v.transform(({ branch, id }) => `${branch}.${id}`),
)
const word = v.pipe(v.string(), v.toLowerCase())
const weight = v.pipe(
  v.string(),
  v.check(
    (text) => text !== '' && Number.isFinite(Number(text)),
    ({ input }) => `the weight "${input.slice(0, 40)}" is not a number`,
  ),
  v.transform((text) => Number(text) + 0),
)
const genomeElement = v.object({
  nodes: v.object({
    node: v.array(v.object({ type: word, label: v.optional(word, ''), marking, activation: word })),
  }),
  links: v.union([
    v.literal(''),
    v.object({ link: v.optional(v.array(v.object({ source: marking, target: marking, weight }))) }),
  ]),
})

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  parseTagValue: false,
  processEntities: false,
  removeNSPrefix: true,
  isArray: (name) => name === 'node' || name === 'link',
})

function activationOf(text: string): Activation {
  const activation = ACTIVATIONS.find((name) => `${name}(x)` === text)
  if (!activation) throw new Error(`"${text.slice(0, 40)}" is not a function that Picbreeder has`)
  return activation
}

export function readPicbreeder(text: string): Genome {
  // The CPPN-X editor writes a second root, which no XML reader accepts.
  const xml = text.replace(/<cppn-data\b[^>]*\/>/, '').trimStart()
  const verdict = XMLValidator.validate(xml)
  if (verdict !== true) {
    const cutShort = verdict.err.msg.startsWith("Invalid '[")
    throw new Error(
      cutShort
        ? 'the XML is cut short'
        : `the XML is damaged at line ${verdict.err.line}: ${verdict.err.msg.slice(0, 120)}`,
    )
  }
  const element = parser.parse(xml).data?.genome
  if (!element) throw new Error('it holds no Picbreeder genome')
  const genome = parse(genomeElement, element)

  const ids = new Map<string, string>()
  const nodes: Node[] = []
  for (const { type, label, marking, activation } of genome.nodes.node) {
    const name = label === 'ink' ? 'brightness' : label
    const names = { in: SPACE_INPUTS, out: OUTPUTS }[type]
    if (names && !names.includes(name))
      throw new Error(`"${label.slice(0, 40)}" is not an ${type}put that Picbreeder has`)
    if (ids.has(marking)) throw new Error(`two nodes have the marking ${marking}`)
    ids.set(marking, names ? name : marking)
    if (type !== 'in') nodes.push({ id: ids.get(marking)!, activation: activationOf(activation) })
  }
  const links = (genome.links && genome.links.link) || []
  return {
    nodes,
    links: links.map(({ source, target, weight }) => ({
      from: ids.get(source) ?? source,
      to: ids.get(target) ?? target,
      weight,
    })),
    palette: null,
  }
}

/** The XML inside a zip: the entry named `a`, as the site stored it, or one that ends in .xml. */
export function unzipPicbreeder(bytes: Uint8Array): Uint8Array {
  let [found, tooLarge] = [0, false]
  let entries: Uint8Array[]
  try {
    const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
      if (!/(^|\/)(a|[^./][^/]*\.xml)$/i.test(name)) return false
      tooLarge ||= originalSize > MOST_XML_BYTES
      return ++found === 1 && !tooLarge
    }
    entries = Object.values(unzipSync(bytes, { filter }))
  } catch (cause) {
    throw new Error('the zip is damaged or cut short', { cause })
  }
  if (tooLarge) throw new Error(`it unpacks to more than ${MOST_XML_BYTES / 2 ** 20} MB`)
  if (found !== 1)
    throw new Error(
      found
        ? 'the zip holds several genomes; unpack it and open those'
        : 'the zip holds no Picbreeder genome',
    )
  return entries[0]
}
