// The system's file dialogs and file manager.
import { basename, dirname, join } from 'node:path'
import { app, dialog, shell, type BrowserWindow } from 'electron'
import { save } from '../engine/formats/save.ts'

const chosen = new Set<string>()

/** For the engine, which writes for the window only where the person chose. */
export const verdictOn = ({ destination }: { destination: string }): object => ({
  destination,
  wasChosen: chosen.has(destination),
})

export function offerDialogs(window: BrowserWindow): void {
  const { ipc } = window.webContents
  let lastFolder: string | undefined

  // There is no filter, since Blind Watchmaker albums have no extension.
  ipc.handle('choose-files', async () => {
    return (await dialog.showOpenDialog(window, { properties: ['openFile', 'multiSelections'] })).filePaths
  })

  ipc.handle('choose-folder', async () => {
    return (await dialog.showOpenDialog(window, { properties: ['openDirectory'] })).filePaths
  })

  async function chooseDestination(fileName: string, extension: string): Promise<string | null> {
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath: join(lastFolder ?? app.getPath('pictures'), basename(`${fileName}.${extension}`)),
      filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    })
    if (canceled) return null
    chosen.add(filePath)
    lastFolder = dirname(filePath)
    return filePath
  }

  ipc.handle('choose-destination', (_, fileName, extension) => chooseDestination(fileName, extension))

  ipc.on('show-in-folder', (_, path) => shell.showItemInFolder(`${path}`))

  ipc.handle('save-pdf', async (_, fileName: string) => {
    const path = await chooseDestination(fileName, 'pdf')
    return path && save(path, await window.webContents.printToPDF({ pageSize: 'A4' }), true)
  })
}
