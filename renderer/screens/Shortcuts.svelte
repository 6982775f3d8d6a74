<!-- Every key and gesture, on one sheet. -->
<script lang="ts">
  import { commands, type Command } from '../../electron/commands.ts'
  import Dialog from '../components/Dialog.svelte'
  import { session } from '../session.svelte.ts'

  const CONTROL = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl'
  const of = (...names: Command[]): string[][] =>
    names.map((name) => {
      const { label, key } = commands[name]
      return [label[0] + label.slice(1).toLowerCase().replace('…', ''), key.replace('CmdOrCtrl', CONTROL)]
    })

  const groups = {
    Choosing: [
      ['Move between tiles', 'Arrows'],
      ['A tile’s buttons', 'Tab'],
      ['Pick', 'Enter'],
      ...of('breed', 'similar', 'fresh', 'subtler', 'wilder', 'back', 'forward', 'undo', 'redo'),
    ],
    Steering: [
      ...of('further', 'blend', 'genes', 'drift', 'surprise', 'reroll', 'lock'),
      ['Cross two tiles', 'Drag'],
      ['Breed at once', 'Double click'],
      ...of('autopilot', 'critics'),
    ],
    'Looking and listening': [
      ...of('enlarge', 'keep', 'tree', 'collection', 'play', 'tour'),
      ['Rate, in the large view', '1 to 5'],
      ['Zoom, and show whole', '+ − 0'],
      ['Turn forms', 'Shift+Arrows'],
    ],
    Files: [
      ...of('newProject', 'open', 'export', 'home', 'show', 'backUp', 'restore'),
      ['Save a work', 'Drag it out'],
    ],
  }
</script>

<Dialog title="Shortcuts" onclose={() => (session.showsShortcuts = false)}>
  <div class="groups">
    {#each Object.entries(groups) as [title, rows] (title)}
      <section>
        <h2>{title}</h2>
        <dl>
          {#each rows as [what, how] (what)}
            <div class="row">
              <dt class="spring">{what}</dt>
              <dd><kbd>{how}</kbd></dd>
            </div>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .groups {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(205px, 1fr));
    gap: 16px clamp(20px, 2.6vw, 44px);
    width: min(1120px, 100vw - 100px);
  }
  h2 {
    margin-bottom: 6px;
  }
  .row {
    min-height: 32px;
  }
  dt {
    color: var(--quiet);
    line-height: 1.15;
  }
</style>
