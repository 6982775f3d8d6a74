// Reads Picbreeder genomes, as XML or zipped.
import { parseXml, XmlElement, XmlError, type XmlDocument } from '@rgrove/parse-xml'
import {
  ACTIVATIONS,
  OUTPUTS,
  SPACE_INPUTS,
  type Activation,
  type Genome,
  type Node,
} from '../species/cppn/network.ts'
import { checkParts, MB } from './limits.ts'
import { findInZip } from './zip.ts'

export const MOST_XML_BYTES = 4 * MB

const quoted = (text: string): string => `"${text.slice(0, 40)}"`

function all(parent: XmlElement | XmlDocument, name: string): XmlElement[] {
  return parent.children
    .filter((child) => child instanceof XmlElement)
    .filter((child) => child.name.replace(/^.*:/, '') === name)
}

function one(parent: XmlElement, name: string): XmlElement {
  const [child] = all(parent, name)
  if (!child) throw new Error(`a <${parent.name}> has no <${name}>`)
  return child
}

const tidied = (text = ''): string => text.trim().toLowerCase()
const keyOf = ({ attributes }: XmlElement): string => `${tidied(attributes.branch)}.${tidied(attributes.id)}`

function activationOf(node: XmlElement): Activation {
  const text = tidied(one(node, 'activation').text)
  const activation = ACTIVATIONS.find((name) => `${name}(x)` === text)
  if (!activation) throw new Error(`${quoted(text)} is not a function that Picbreeder has`)
  return activation
}

function weightOf(link: XmlElement): number {
  const text = tidied(one(link, 'weight').text)
  if (text === '' || !Number.isFinite(Number(text)))
    throw new Error(`the weight ${quoted(text)} is not a number`)
  return Number(text) + 0
}

function findGenome(text: string): XmlElement {
  checkParts(text, /[<=&]/)
  try {
    // The CPPN-X editor writes a second root, which no XML reader accepts.
    const root = parseXml(text.replace(/<cppn-data\b[^<>]*(\/>|>\s*<\/cppn-data>)/, '').trimStart())
    const [genome] = all(root, 'data').flatMap((data) => all(data, 'genome'))
    if (genome) return genome
  } catch (cause) {
    const fault =
      cause instanceof XmlError ? cause.message.split('\n')[0].slice(0, 160) : 'it is nested too deeply'
    throw new Error(`the XML is damaged or cut short: ${fault}`, { cause })
  }
  throw new Error('it holds no Picbreeder genome')
}

export function readPicbreeder(text: string): Genome {
  const genome = findGenome(text)
  const ids = new Map<string, string>()
  const nodes: Node[] = []
  for (const node of all(one(genome, 'nodes'), 'node')) {
    const [key, type, label] = [
      keyOf(one(node, 'marking')),
      tidied(node.attributes.type),
      tidied(node.attributes.label),
    ]
    const name = label === 'ink' ? 'brightness' : label
    const names = type === 'in' ? SPACE_INPUTS : type === 'out' ? OUTPUTS : undefined
    if (names && !names.includes(name))
      throw new Error(`${quoted(label)} is not an ${type}put that Picbreeder has`)
    if (!names && type !== 'hidden')
      throw new Error(`${quoted(type)} is not a type of node that Picbreeder has`)
    if (ids.has(key)) throw new Error(`two nodes have the marking ${quoted(key)}`)
    ids.set(key, names ? name : key)
    if (type !== 'in') nodes.push({ id: ids.get(key)!, activation: activationOf(node) })
  }
  const links = all(one(genome, 'links'), 'link').map((link) => {
    const [from, to] = ['source', 'target']
      .map((end) => keyOf(one(link, end)))
      .map((key) => ids.get(key) ?? key)
    return { from, to, weight: weightOf(link) }
  })
  return { nodes, links, palette: null }
}

/** The XML inside a zip: the entry named `a`, as the site stored it, or one that ends in .xml. */
export async function unzipPicbreeder(bytes: Buffer): Promise<Buffer> {
  const [entry, another] = await findInZip(bytes, /(^|\/)(a|[^./][^/]*\.xml)$/i)
  if (!entry) throw new Error('the zip holds no Picbreeder genome')
  if (another) throw new Error('the zip holds several genomes; unpack it and open those')
  if (entry.size > MOST_XML_BYTES) throw new Error(`it unpacks to more than ${MOST_XML_BYTES / MB} MB`)
  return entry.read(entry.size)
}
