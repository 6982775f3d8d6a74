// The shape of a show's state, for one that arrives in a bundle.
import * as v from 'valibot'
import { id } from '../api/values.ts'

/** JSON holds what is not a number as null. */
const figure = v.nullable(v.number())
const figures = v.array(figure)
const figuresCalled = (...names: string[]): v.ObjectEntries =>
  Object.fromEntries(names.map((name) => [name, figure]))

const herd = v.object({
  works: v.pipe(v.array(id), v.maxLength(100)),
  generation: v.nullable(id),
  pinned: v.nullable(id),
  passing: v.object(figuresCalled('visits', 'seconds', 'room')),
  ...figuresCalled('energy', 'births', 'spread'),
})

const belief = v.pipe(
  v.object({ names: v.array(v.string()), means: figures, covariance: v.array(figures) }),
  v.check(({ names, means, covariance }) =>
    [means, covariance, ...covariance].every(({ length }) => length === names.length),
  ),
)

export const stateSchema = v.object({
  herds: v.record(v.string(), herd),
  traits: v.record(v.string(), figures),
  dwell: v.object({
    belief,
    tallies: v.record(v.string(), v.object(figuresCalled('visits', 'seconds', 'drawn', 'expected'))),
    pastDraws: v.tuple([figure, figure]),
    ...figuresCalled('noise', 'usualSeconds', 'heard'),
  }),
  day: v.string(),
  ...figuresCalled('seed', 'savedAt'),
})
