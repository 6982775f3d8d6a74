// A joint normal belief about named quantities, which can be added and dropped as it goes: a Kalman filter.
// It costs the same after a million observations as after one.

/** Plain JSON, changed in place. */
export interface Belief {
  names: string[]
  means: number[]
  covariance: number[][]
}

/** A weighted sum of quantities. */
export type Blend = readonly (readonly [name: string, weight: number])[]

export const noBelief = (): Belief => ({ names: [], means: [], covariance: [] })

export const knows = ({ names }: Belief, name: string): boolean => names.includes(name)

/** With the blend's covariance with each quantity. */
export function expectation(
  { names, means, covariance }: Belief,
  blend: Blend,
): { mean: number; variance: number; links: number[] } {
  const terms = blend.map(([name, weight]) => ({ at: names.indexOf(name), weight }))
  const weighed = (values: number[]): number =>
    terms.reduce((sum, { at, weight }) => sum + weight * values[at], 0)
  const links = covariance.map(weighed)
  return { mean: weighed(means), variance: Math.max(0, weighed(links)), links }
}

/** A new quantity: a blend of the old, give or take something of its own. */
export function introduce(belief: Belief, name: string, blend: Blend, spread: number, offset = 0): void {
  const { mean, variance, links } = expectation(belief, blend)
  belief.covariance.forEach((row, at) => row.push(links[at]))
  belief.covariance.push([...links, variance + spread ** 2])
  belief.means.push(mean + offset)
  belief.names.push(name)
}

export function forget({ names, means, covariance }: Belief, name: string): void {
  const at = names.indexOf(name)
  if (at >= 0) for (const list of [names, means, ...covariance, covariance]) list.splice(at, 1)
}

/** Allows that a quantity may have drifted. */
export function loosen({ names, covariance }: Belief, name: string, spread: number): void {
  const at = names.indexOf(name)
  covariance[at][at] += spread ** 2
}

/** The mean of a standard normal beyond z. Its tail is by Bowling's logistic fit, and far out by its asymptote. */
function meanBeyond(z: number): number {
  if (z > 2) return (3 * z + Math.sqrt(z * z + 8)) / 4
  return (Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI)) * (1 + Math.exp(1.5976 * z + 0.07056 * z ** 3))
}

/** The blend plus noise was seen to be this value, or with `atLeast` only to reach it. Gives the surprise. */
export function learn(belief: Belief, blend: Blend, value: number, noise: number, atLeast = false): number {
  const { mean, variance, links } = expectation(belief, blend)
  const spread = Math.sqrt(variance + noise)
  const z = (value - mean) / spread
  const shift = atLeast ? meanBeyond(z) : z
  const narrowing = (atLeast ? Math.min(1, Math.max(0, shift * (shift - z))) : 1) / spread ** 2
  belief.covariance.forEach((row, at) => {
    belief.means[at] += (links[at] * shift) / spread
    for (let other = 0; other < row.length; other++) row[other] -= links[at] * links[other] * narrowing
  })
  return z
}
