<!-- A critic's agreement with choices that it had not seen, beside chance, and how that has grown. -->
<script lang="ts">
  import type { CriticInfo } from '../../engine/api.ts'
  import Chart from './Chart.svelte'

  const { critic }: { critic: CriticInfo } = $props()
  const { verdict, agreement, chance, tested, curve } = $derived(critic.skill)
  const percent = (share: number): string => `${Math.round(100 * share)}%`

  const [title, advice] = $derived(
    {
      'has skill': ['It can foresee choices', 'Assist and Autopilot can rely on it.'],
      'no better than chance': ['No better than chance', 'Assist stays out of the way.'],
      'too little evidence': [
        'Too little evidence',
        critic.follows
          ? 'It learns as you pick, keep and rate. Assist stays out of the way until it can foresee your choices.'
          : 'This could still be luck, so Assist stays out of the way. More examples would settle it.',
      ],
    }[verdict],
  )
  const trial = $derived(
    critic.follows
      ? `${tested} ${tested === 1 ? 'grid' : 'grids'}, each judged before it saw your picks`
      : `${tested} choices that were hidden from it`,
  )
</script>

<section class="skill" aria-label="Skill">
  <div class="stack">
    <h2>{title}</h2>
    {#if tested > 0}
      <dl>
        <div class={{ proven: verdict === 'has skill' }}>
          <dt class="quiet">Agreement</dt>
          <dd>{percent(agreement)}</dd>
        </div>
        <div class="quiet">
          <dt>Chance</dt>
          <dd>{percent(chance)}</dd>
        </div>
      </dl>
      <p class="quiet">How often it puts two works in the right order, over {trial}.</p>
    {/if}
    <p>{advice}</p>
  </div>
  {#if curve.length > 1}
    <Chart
      label="Learning, by {critic.follows ? 'grids' : 'examples'} seen"
      shares
      xs={curve.map(({ seen }) => seen)}
      lines={[
        { label: 'agreement', values: curve.map((point) => point.agreement) },
        { label: 'chance', values: curve.map(() => chance), faint: true },
      ]}
    />
  {/if}
</section>

<style>
  .skill {
    display: flex;
    flex: none;
    gap: 32px;
    padding: 20px 22px;
    border-radius: 12px;
    background: var(--raised);
  }
  .stack {
    flex: 0 1 320px;
    max-width: 45%;
  }
  h2 {
    font-size: 15px;
  }
  dl {
    display: flex;
    gap: 32px;
  }
  dd {
    font-size: 38px;
    font-weight: 600;
    letter-spacing: -0.03em;
    line-height: 1.1;
  }
  .proven {
    color: var(--accent);
  }
</style>
