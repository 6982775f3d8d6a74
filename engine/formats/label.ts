// What an export says about itself, and its form in XMP, which most of the formats can hold.
import { hash } from 'node:crypto'
import XMLBuilder from 'fast-xml-builder'

export interface Label {
  title: string
  artist?: string
  /** The work's uid in its library, or else its `fingerprintOf`. */
  id?: string
  /** The text of a .cultivar file. It goes in only on request. */
  recipe?: string
}

/** What it takes to find a work again. */
export type Mark = Pick<Label, 'id' | 'recipe'>

export const SOFTWARE = 'Cultivar'
export const NAMESPACE = 'urn:cultivar:1'

const inOrder = (_: string, value: unknown): unknown =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value

/** An id for a work outside any library. It begins with the genome's length, so that a library has few to try. */
export function fingerprintOf(genome: unknown): string {
  const json = JSON.stringify(genome, inOrder)
  return `${Buffer.byteLength(json)}-${hash('sha256', json).slice(0, 24)}`
}

/** One line that XML and C strings can hold. */
export const plain = (text: string): string => text.toWellFormed().replace(/[\p{Cc}\ufffe\uffff]/gu, ' ')

/** Keys that begin with @ are attributes. */
export const toXml = (tree: object): string =>
  new XMLBuilder({
    ignoreAttributes: false,
    attributeNamePrefix: '@',
    format: true,
    suppressEmptyNode: true,
  }).build(tree)

// JSON may hold these two as they are, and XML may not.
export const recipeForXml = (recipe?: string): string | undefined =>
  recipe?.replace(/[\ufffe\uffff]/g, (each) => `\\u${each.charCodeAt(0).toString(16)}`)

export function rdfOf({ title, artist, id, recipe }: Label): object {
  return {
    'rdf:RDF': {
      '@xmlns:rdf': 'http://www.w3.org/1999/02/22-rdf-syntax-ns#',
      'rdf:Description': {
        '@rdf:about': '',
        '@xmlns:dc': 'http://purl.org/dc/elements/1.1/',
        '@xmlns:xmp': 'http://ns.adobe.com/xap/1.0/',
        '@xmlns:cultivar': NAMESPACE,
        'dc:title': { 'rdf:Alt': { 'rdf:li': { '@xml:lang': 'x-default', '#text': plain(title) } } },
        'dc:creator': artist ? { 'rdf:Seq': { 'rdf:li': plain(artist) } } : undefined,
        'dc:identifier': id,
        'xmp:CreatorTool': SOFTWARE,
        'cultivar:id': id,
        'cultivar:recipe': recipeForXml(recipe),
      },
    },
  }
}

export const xmpOf = (label: Label): Buffer =>
  Buffer.from(toXml({ 'x:xmpmeta': { '@xmlns:x': 'adobe:ns:meta/', ...rdfOf(label) } }))
