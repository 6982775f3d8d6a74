// The starter shelf: works bred in Cultivar, for newcomers to branch from.
import shelf from '../../assets/starters.json' with { type: 'json' }
import { readCultivar, type Piece } from '../formats/cultivar.ts'

export const STARTERS = shelf.map(({ title, species }) => ({ title, species }))

/** Each is stored as a .cultivar file is, and so comes through the same migrations. */
export function starterAt(index: number): Piece {
  if (!shelf[index]) throw new Error(`there is no starter ${index}`)
  return readCultivar(JSON.stringify(shelf[index]), '').pieces[0]
}
