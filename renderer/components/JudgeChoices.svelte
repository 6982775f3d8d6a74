<!-- The judges that a run can have, each with its say. -->
<script lang="ts">
  import { onMount } from 'svelte'
  import { SvelteMap } from 'svelte/reactivity'
  import type { Answers } from '../../engine/api.ts'
  import { RUN_LIMITS, type JudgeChoice } from '../../engine/api/autopilot.ts'
  import { dropping } from '../arrivals.svelte.ts'
  import { critics, standingOf } from '../critics.svelte.ts'
  import { bridge } from '../engine.ts'
  import { session } from '../session.svelte.ts'

  const { offer, onchange }: { offer: Answers['judges']; onchange: (judges: JudgeChoice[]) => void } =
    $props()

  interface Seat {
    key: string
    label: string
    about: string
    source?: string
    /** Missing while it cannot judge. */
    judge?: JudgeChoice
  }

  const USUAL = 3
  const weights = new SvelteMap<string, number>()
  let picture = $state<string>()
  /** A picture takes the place of the usual judges, but not of the person's own choice. */
  let isUntouched = true

  const taught = critics.fitting.filter(({ isTaught }) => isTaught)
  const canSee = session.species?.kind !== 'score'
  const seats: Seat[] = $derived([
    ...taught.map((critic): Seat => ({
      key: `critic ${critic.id}`,
      label: critic.name,
      about: `A critic. ${standingOf(critic)}.`,
      judge: { kind: 'critic', source: critic.id },
    })),
    ...(canSee
      ? [
          {
            key: 'likeness',
            label: 'Likeness',
            about: picture
              ? `To ${picture.split(/[/\\]/).at(-1)}`
              : 'To a picture. Drop one here, or tick to choose.',
            judge: picture ? { kind: 'likeness' as const, path: picture } : undefined,
          },
        ]
      : []),
    {
      key: 'rivals',
      label: 'Passing for your kept works',
      about:
        offer.kept < RUN_LIMITS.fewestKept
          ? `Keep at least ${RUN_LIMITS.fewestKept} works first.`
          : `Rival critics evolve to tell the works from the ${offer.kept} you kept.`,
      judge: offer.kept < RUN_LIMITS.fewestKept ? undefined : { kind: 'rivals' },
    },
    {
      key: 'novelty',
      label: 'Novelty',
      about: 'Unlike anything that the run has seen.',
      judge: { kind: 'novelty' },
    },
    ...offer.measures.map((measure): Seat => ({
      ...measure,
      key: measure.id,
      judge: { kind: 'measure', id: measure.id },
    })),
  ])

  function resemble(path?: string): void {
    if (!path || !canSee) return
    if (isUntouched) weights.clear()
    picture = path
    weights.set('likeness', USUAL)
  }

  function tick(event: Event, { key }: Seat): void {
    if (key === 'likeness' && !weights.has(key)) {
      event.preventDefault()
      return void bridge.chooseFiles().then(([path]) => resemble(path))
    }
    isUntouched = false
    if (!weights.delete(key)) weights.set(key, USUAL)
  }

  onMount(() => {
    const trusted = taught.find(({ skill }) => skill.verdict === 'has skill')
    // A critic alone takes one liking to its end, such as plain blue, so the usual judges keep a say.
    if (trusted) weights.set(`critic ${trusted.id}`, 2 * USUAL)
    for (const key of offer.usual) weights.set(key, trusted ? USUAL - 1 : USUAL)
    dropping.taker = resemble
    return () => (dropping.taker = undefined)
  })

  $effect(() =>
    onchange(
      seats.flatMap(({ key, judge }) =>
        judge && weights.has(key) ? { ...judge, weight: weights.get(key) } : [],
      ),
    ),
  )
</script>

<div class={['judges', { awaiting: dropping.isOver && canSee }]} role="group" aria-labelledby="judges">
  <span class="quiet" id="judges">Who chooses</span>
  {#each seats as seat (seat.key)}
    {const { key, label, about, source, judge } = $derived(seat)}
    <div class={['row seat', { chosen: weights.has(key) }]}>
      <label class="row spring">
        <input
          type="checkbox"
          checked={weights.has(key)}
          disabled={!judge && key !== 'likeness'}
          onclick={(event) => tick(event, seat)}
        />
        <span class="spring">
          <strong class="clipped">{label}</strong>
          <span class="quiet">{about}</span>
          {#if source && weights.has(key)}<cite class="quiet clipped" title={source}>{source}</cite>{/if}
        </span>
      </label>
      {#if weights.has(key) && weights.size > 1}
        <input
          type="range"
          aria-label="The say of {label}"
          title="How much say it has"
          min="1"
          max="9"
          value={weights.get(key)}
          oninput={({ currentTarget }) => weights.set(key, currentTarget.valueAsNumber)}
        />
      {/if}
    </div>
  {/each}
</div>

<style>
  .judges {
    display: flex;
    flex-direction: column;
    gap: 3px;
    min-width: 0;
    max-height: calc(100vh - 132px);
    overflow-y: auto;
    border-radius: var(--radius);
  }
  .awaiting {
    outline: 2px dashed var(--accent);
    outline-offset: 6px;
  }
  .seat {
    padding: 5px 12px;
    border-radius: var(--radius);
  }
  .chosen {
    background: var(--well);
  }
  label {
    gap: 12px;
    cursor: pointer;
  }
  strong,
  cite {
    display: block;
  }
  strong {
    font-weight: 500;
  }
  cite {
    font-size: 11px;
    font-style: normal;
  }
  [type='range'] {
    width: 80px;
  }
</style>
