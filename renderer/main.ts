import '@fontsource-variable/inter/wght.css'
import './theme.css'
import { mount } from 'svelte'
import App from './App.svelte'
import { scaleWithWindow } from './scaling.ts'

scaleWithWindow()
mount(App, { target: document.body })
