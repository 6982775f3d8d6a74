// What was last exported under each tab, so that a series of prints needs its size typed only once.
import * as v from 'valibot'
import { optionsSchema, type ExportOptions, type ExportPlan } from '../../engine/api/exports.ts'
import { purposeOf, purposesOf, suited, usualFor, type Purpose } from './purposes.ts'

/** The latest first, each with the shape of the work that it was chosen for. */
const lastSchema = v.fallback(
  v.pipe(v.string(), v.parseJson(), v.array(v.object({ options: optionsSchema, aspect: v.number() }))),
  [],
)

/** Each kind of work has its own, since what suits a picture may not suit a form. */
const keyOf = ({ kinds }: ExportPlan): string => `exported ${kinds.toSorted()}`
const lastOf = (plan: ExportPlan): v.InferOutput<typeof lastSchema> =>
  v.parse(lastSchema, localStorage[keyOf(plan)])

export function remember(chosen: ExportOptions, plan: ExportPlan, count: number): void {
  const purpose = purposeOf(chosen)
  const usual = suited(usualFor(purpose), plan, count)
  const isOwnSize = JSON.stringify(chosen.size) !== JSON.stringify(usual.size)
  const options = {
    ...chosen,
    // A size that was left as it came follows each work's shape.
    size: isOwnSize || chosen.fit !== usual.fit ? chosen.size : undefined,
    // Giving the recipe away is decided anew for each export, and a range of frames belongs to one film.
    embedGenome: false,
    frames: purpose === 'Film' && chosen.format === 'png' ? { first: 0 } : undefined,
    lineage: chosen.lineage && plan.move,
  }
  const others = lastOf(plan).filter((each) => purposeOf(each.options) !== purpose)
  localStorage[keyOf(plan)] = JSON.stringify([{ options, aspect: plan.aspect }, ...others])
}

/** The tab last used, if it serves these works. */
export function firstPurpose(plan: ExportPlan): Purpose {
  const offered = purposesOf(plan)
  const used = lastOf(plan).map(({ options }) => purposeOf(options))
  return used.find((purpose) => offered.includes(purpose)) ?? offered[0]
}

export function recall(purpose: Purpose, plan: ExportPlan, count: number): ExportOptions {
  const last = lastOf(plan).find(({ options }) => purposeOf(options) === purpose)
  if (!last) return suited(usualFor(purpose), plan, count)
  const { size, fit, ...rest } = last.options
  // On paper, a size that was chosen for another shape must not crop this one.
  const mayCrop = purpose !== 'Film' && last.aspect !== plan.aspect
  return suited(size ? { ...rest, size, fit: fit || mayCrop } : rest, plan, count)
}
