// Libraries far larger than a test could breed, written straight to the file from a small stock of real genomes.
import { setKeeping, setLabels } from '../library/collection.ts'
import { Database } from '../library/database.ts'
import { addGeneration } from '../library/generations.ts'
import { addProject, setPlace, updateProject } from '../library/projects.ts'
import { addWork, ARTIST, observe } from '../library/works.ts'
import { draftProject } from '../studio/settings.ts'

const CHILDREN = 11
const TAGS = ['warm', 'cool', 'print', 'sketch', 'for the show']

/** Each project is as deep as given, with a short side branch every 25 generations, and one work in 20 kept.
 * The last is left open. Whatever its depth, it ends in the same works. */
export function fillLibrary(path: string, species: string, stock: unknown[], depths: number[]): void {
  const db = new Database(path)
  db.transaction(() => {
    for (const depth of depths) {
      const project = addProject(db, { ...draftProject(`Line of ${depth}`, species, {}), seed: 1 })
      let [cursor, parent]: [number | null, number?] = [null]

      function grid(number: number, side = 0): [number, number] {
        const left = depth - number
        const works = Array.from({ length: CHILDREN + Number(!parent) }, (_, at) => {
          const count = (left + side) * CHILDREN + at
          const work = addWork(db, project, {
            species,
            genome: stock[count % stock.length],
            parents: parent ? [parent] : [],
            variation: parent ? 'wrap' : 'founder',
            judge: parent ? (left % 50 > 40 ? 'autopilot: novelty' : ARTIST) : undefined,
          })
          if (count % 20 === 0) {
            setKeeping(db, work, { keptAt: work, aspect: 1 })
            setLabels(db, work, {
              title: `Study ${work}`,
              tags: [TAGS[(count / 20) % TAGS.length]],
              notes: '',
            })
          }
          return work
        })
        const members = [...(parent ? [parent] : []), ...works].map((work) => ({
          work,
          isParent: work === parent,
          isPicked: false,
        }))
        const generation = addGeneration(db, { project, previous: cursor, number, cause: 'breed', members })
        for (const { work } of left > 0 ? members : [])
          observe(db, { work, generation, kind: 'pick', value: Number(work === works[0]), judge: ARTIST })
        return [generation, works[0]]
      }

      for (let number = 1; number <= depth; number++) {
        if (parent && (depth - number) % 25 === 3) grid(number, 7)
        ;[cursor, parent] = grid(number)
      }
      updateProject(db, project, { cursor: cursor! })
      setPlace(db, project)
    }
  })
  db.close()
}
