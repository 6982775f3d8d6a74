import '@fontsource-variable/inter/wght.css'
import '../theme.css'
import { mount } from 'svelte'
import { bridge } from '../engine.ts'
import Wall from './Wall.svelte'

const HEARTBEAT_MS = 500

function beat(): void {
  bridge.frame()
  setTimeout(() => requestAnimationFrame(beat), HEARTBEAT_MS)
}

mount(Wall, { target: document.body })
requestAnimationFrame(beat)
