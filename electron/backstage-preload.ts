// Hands the hidden page its port, and gives it nothing else.
import { ipcRenderer } from 'electron'
import { BACKSTAGE_PORT } from '../engine/api/backstage.ts'

ipcRenderer.on(BACKSTAGE_PORT, ({ ports }) => window.postMessage(BACKSTAGE_PORT, location.origin, ports))
