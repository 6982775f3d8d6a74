// Writes a network as Picbreeder XML, to give the reader and the reference renderer genomes of our own.
import { SPACE_INPUTS, OUTPUTS, type Genome } from '../species/cppn/network.ts'

export function picbreederXml({ nodes, links }: Genome): string {
  const all = [...SPACE_INPUTS.map((id) => ({ id, activation: 'identity' })), ...nodes]
  // Ids repeat from branch to branch, as they do in real files.
  const mark = (tag: string, id: string): string => {
    const at = all.findIndex((node) => node.id === id)
    return `<${tag} branch="${Math.floor(at / 3)}" id="${at % 3}"/>`
  }
  const kind = (id: string): string =>
    SPACE_INPUTS.includes(id)
      ? `label="${id}" type="in"`
      : OUTPUTS.includes(id)
        ? `label="${id}" type="out"`
        : 'type="hidden"'
  return [
    '<?xml version="1.0" encoding="UTF-8" standalone="no"?>',
    '<data version="1.0"><genome><nodes>',
    ...all.map(
      ({ id, activation }) =>
        `<node ${kind(id)}>${mark('marking', id)}<activation>${activation}(x)</activation></node>`,
    ),
    '</nodes><links>',
    ...links.map(
      ({ from, to, weight }) =>
        `<link>${mark('source', from)}${mark('target', to)}<weight>${weight}</weight></link>`,
    ),
    '</links></genome></data>\n',
  ].join('\n')
}
