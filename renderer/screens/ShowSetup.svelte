<script lang="ts">
  import { zonesOf } from '../../engine/api/show.ts'
  import SideScreen from '../components/SideScreen.svelte'
  import { notices, report } from '../notices.svelte.ts'
  import { session } from '../session.svelte.ts'
  import { setup } from '../setup.svelte.ts'
  import HoursStep from '../setup/HoursStep.svelte'
  import RehearsalStep from '../setup/RehearsalStep.svelte'
  import ScreensStep from '../setup/ScreensStep.svelte'
  import SensorsStep from '../setup/SensorsStep.svelte'
  import StaffStep from '../setup/StaffStep.svelte'
  import WalkStep from '../setup/WalkStep.svelte'
  import WorksStep from '../setup/WorksStep.svelte'

  const plan = $derived(setup.plan!)
  const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`
  const steps = $derived(
    [
      {
        name: 'Works',
        Step: WorksStep,
        about: session.allSpecies.find(({ id }) => id === plan.species)!.style,
      },
      {
        name: 'Screens',
        Step: ScreensStep,
        about: `${counted(plan.displays.length, 'display')}, ${counted(setup.panels, 'panel')}`,
      },
      { name: 'Hours and sound', Step: HoursStep, about: plan.hours ? 'Set hours' : 'Always open' },
      {
        name: 'Sensors',
        Step: SensorsStep,
        about: counted(new Set(zonesOf(plan).map(({ sensor }) => sensor)).size, 'kind'),
      },
      { name: 'Rehearsal', Step: RehearsalStep, about: 'A simulated week' },
      { name: 'Staff', Step: StaffStep, about: setup.hasPin || setup.pin ? 'PIN set' : 'Needs a PIN' },
      { name: 'Walk test', Step: WalkStep, about: 'Then start the show' },
    ].map((step) => ({ ...step, key: step.name })),
  )
  let at = $state(0)
  const { Step, name } = $derived(steps[at])

  function saving(file: Promise<string | undefined>): void {
    file.then((path) => path && notices.show({ text: `Saved ${path}` }), report)
    if (!setup.hasPin && !setup.pin) at = steps.findIndex(({ Step }) => Step === StaffStep)
  }
</script>

<SideScreen
  title="Set up a show"
  entries={steps}
  chosen={name}
  onchoose={(chosen) => (at = chosen)}
  onclose={setup.close}
>
  {#snippet foot()}
    <button class="button soft" onclick={() => saving(setup.save())}>{setup.path ? 'Save' : 'Save…'}</button>
    <button class="button" onclick={() => saving(setup.pack())}>Pack for another machine…</button>
  {/snippet}
  <div class="stack step">
    <h1>{name}</h1>
    <Step bind:plan={setup.plan!} />
    {#if at < steps.length - 1}<button class="button primary next" onclick={() => at++}>Next</button>{/if}
  </div>
</SideScreen>

<style>
  .step {
    gap: 22px;
    max-width: 860px;
  }
  h1 {
    font-size: 24px;
    letter-spacing: -0.02em;
  }
  .next {
    align-self: start;
  }
  .step :global(.fields) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
    gap: 14px;
  }
  .step :global(.fields label > span) {
    display: block;
    margin-bottom: 5px;
  }
  .step :global(.card) {
    gap: 14px;
    padding: 16px 18px;
    border-radius: 12px;
    background: var(--raised);
  }
</style>
