<script lang="ts">
  import { PIN } from '../../engine/api/gallery.ts'
  import { zonesOf } from '../../engine/api/show.ts'
  import { counted } from '../../engine/api/words.ts'
  import SideScreen from '../components/SideScreen.svelte'
  import Confirm from '../gallery/Confirm.svelte'
  import { notices, report } from '../notices.svelte.ts'
  import { setup } from '../setup.svelte.ts'
  import HoursStep from '../setup/HoursStep.svelte'
  import RehearsalStep from '../setup/RehearsalStep.svelte'
  import ScreensStep from '../setup/ScreensStep.svelte'
  import SensorsStep from '../setup/SensorsStep.svelte'
  import StaffStep from '../setup/StaffStep.svelte'
  import WalkStep from '../setup/WalkStep.svelte'
  import WorksStep from '../setup/WorksStep.svelte'

  const plan = $derived(setup.plan!)
  const SENSOR_NAMES = { pointer: 'Touch', keys: 'Mats', osc: 'OSC', camera: 'Camera' }
  const sensors = $derived([...new Set(zonesOf(plan).map(({ sensor }) => SENSOR_NAMES[sensor]))])
  const hasPin = $derived(setup.pin ? PIN.test(setup.pin) : setup.hasPin)
  const steps = $derived(
    [
      { name: 'Works', Step: WorksStep, about: setup.species!.style },
      {
        name: 'Screens',
        Step: ScreensStep,
        about: `${counted(plan.displays.length, 'display')}, ${counted(setup.panels, 'panel')}`,
      },
      { name: 'Hours and sound', Step: HoursStep, about: plan.hours ? 'Set hours' : 'Always open' },
      { name: 'Sensors', Step: SensorsStep, about: sensors.join(', ') || 'None, so it will not evolve' },
      { name: 'Rehearsal', Step: RehearsalStep, about: 'A simulated week' },
      { name: 'Staff', Step: StaffStep, about: hasPin ? 'PIN set' : 'Needs a PIN' },
      { name: 'Walk test', Step: WalkStep, about: 'Then start the show' },
    ].map((step) => ({ ...step, key: step.name })),
  )
  const at = $derived(steps.findIndex(({ name }) => name === setup.step))
  const { Step, name } = $derived(steps[at])
  let page: HTMLElement
  let isLeaving = $state(false)

  /** A mistake is mended on the step where it was made, while the field is in view. */
  function isSound(): boolean {
    const wrong = [...page.querySelectorAll('input')].filter((input) => !input.checkValidity())
    wrong[0]?.closest('details')?.setAttribute('open', '')
    wrong[0]?.focus()
    return wrong.length === 0
  }

  function goTo(step: number): boolean {
    if (!isSound()) return false
    setup.step = steps[step].name
    return true
  }

  function saving(write: () => Promise<string | undefined>): Promise<unknown> | false {
    return isSound() && write().then((path) => path && notices.show({ text: `Saved ${path}` }), report)
  }

  /** The question waits a moment, or the Escape that raised it would dismiss it too. */
  const leave = (): unknown => (setup.differsFromFile ? setTimeout(() => (isLeaving = true)) : setup.close())

  async function saveAndClose(): Promise<void> {
    await saving(() => setup.save())
    if (!setup.differsFromFile) await setup.close()
  }
</script>

<SideScreen title="Set up a show" entries={steps} chosen={name} onchoose={goTo} onclose={leave}>
  {#snippet foot()}
    <button class="button soft" onclick={() => saving(() => setup.save())}>
      {setup.path ? 'Save' : 'Save…'}
    </button>
    <button class="button" onclick={() => saving(() => setup.pack())}>Pack for another machine…</button>
  {/snippet}
  <div class="stack step" bind:this={page}>
    <h1 tabindex="-1">{name}</h1>
    <Step bind:plan={setup.plan!} />
    {#if at < steps.length - 1}
      <button class="button primary next" onclick={() => goTo(at + 1) && page.querySelector('h1')!.focus()}>
        Next
      </button>
    {/if}
  </div>
</SideScreen>
{#if isLeaving}
  <Confirm
    title="Save your changes?"
    yes="Save"
    no="Don’t save"
    onyes={saveAndClose}
    onno={setup.close}
    onclose={() => (isLeaving = false)}
  >
    <p>The settings of {plan.name} are no longer those in its file.</p>
  </Confirm>
{/if}

<style>
  .step {
    gap: 22px;
    max-width: 860px;
  }
  h1 {
    outline: none;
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
  .step :global(.card) {
    gap: 14px;
    padding: 16px 18px;
    border-radius: 12px;
    background: var(--raised);
  }
</style>
