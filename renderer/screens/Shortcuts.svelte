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
      ['Pick', 'Enter'],
      ...of('breed', 'similar', 'fresh', 'subtler', 'wilder', 'back', 'forward', 'undo', 'redo'),
    ],
    Steering: [
      ...of('further', 'blend', 'genes', 'drift', 'surprise', 'reroll', 'lock'),
      ['Cross two tiles', 'Drag'],
      ['Breed from one tile', 'Double click'],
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
      ['Save a work as a file', 'Drag it out'],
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
    width: min(900px, 86vw);
    columns: 250px;
    column-gap: 44px;
  }
  section {
    margin-bottom: 16px;
    break-inside: avoid;
  }
  .row {
    height: 30px;
  }
  dt {
    color: var(--quiet);
  }
</style>
