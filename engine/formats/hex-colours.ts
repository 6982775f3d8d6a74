// Reads a palette as people type or paste one: "#264653, #2a9d8f", "264653-2A9D8F", "#fa0 #036".
import { paletteSchema, type Palette } from '../species/contract.ts'
import { parse } from '../species/specimen.ts'

export function readHexColours(text: string): Palette {
  const words = text
    .toLowerCase()
    .split(/[\s,;#"'“”‘’[\]\p{Pd}\p{Cf}]+/u)
    .filter(Boolean)
  const colours = words.map((word) => {
    if (!/^([0-9a-f]{3}){1,2}$/.test(word))
      throw new Error(`"${word.slice(0, 40)}" is not a hex colour like #e4572e`)
    return `#${word.length === 3 ? word.replace(/./g, '$&$&') : word}`
  })
  return parse(paletteSchema, colours)
}
