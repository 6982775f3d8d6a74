/** As a person would say it, and no more exactly than it can be known. */
export function timeLeft(seconds: number): string {
  const minutes = Math.round(seconds / 60)
  if (seconds < 55) return `${seconds < 10 ? Math.ceil(seconds) : 5 * Math.round(seconds / 5)} s left`
  return minutes < 90 ? `${minutes} min left` : `${Math.round(minutes / 30) / 2} hours left`
}
