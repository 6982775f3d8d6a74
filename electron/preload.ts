import { contextBridge, ipcRenderer, webFrame, webUtils } from 'electron'
import { ENGINE_PORT, LAST_VIEW, type Bridge } from './bridge.ts'

// A port cannot cross the context bridge, so it goes by window message.
ipcRenderer.on(ENGINE_PORT, ({ ports }) => window.postMessage(ENGINE_PORT, location.origin, ports))

// Asked for now, so that it is read while the page loads.
const lastView = location.pathname === '/index.html' ? ipcRenderer.invoke('last-view') : undefined

contextBridge.exposeInMainWorld('bridge', {
  connect: () => ipcRenderer.send('connect'),
  reload: () => ipcRenderer.send('reload'),
  zoom: () => webFrame.getZoomFactor(),
  setZoom: (factor) => webFrame.setZoomFactor(factor),
  onCommand: (listener) => void ipcRenderer.on('command', (_, command) => listener(command)),
  waitingFiles: () => ipcRenderer.invoke('waiting-files'),
  onFilesWaiting: (listener) => void ipcRenderer.on('files-waiting', () => listener()),
  leave: (view) => ipcRenderer.send('leave', view),
  recall: async () => window.postMessage([LAST_VIEW, await lastView], location.origin),
  chooseFiles: () => ipcRenderer.invoke('choose-files'),
  chooseFolder: () => ipcRenderer.invoke('choose-folder'),
  chooseDestination: (fileName, extension) => ipcRenderer.invoke('choose-destination', fileName, extension),
  pathOf: (file) => webUtils.getPathForFile(file),
  dragOut: (path, picture) => ipcRenderer.send('drag-out', path, picture),
  showInFolder: (path) => ipcRenderer.send('show-in-folder', path),
  savePdf: (fileName) => ipcRenderer.invoke('save-pdf', fileName),
  screens: () => ipcRenderer.invoke('screens'),
  startShow: (path, withWalkTest) => ipcRenderer.invoke('start-show', path, withWalkTest),
  frame: () => ipcRenderer.send('frame'),
  upkeep: () => ipcRenderer.invoke('upkeep'),
  quitShow: () => ipcRenderer.send('quit-show'),
} satisfies Bridge)
