// Hands a drag over to the system, so that a file can be dropped outside the window.
import { tmpdir } from 'node:os'
import { dirname, relative, resolve } from 'node:path'
import { nativeImage, type WebContents } from 'electron'

const wasMadeToDrag = (file: string): boolean =>
  /^cultivar-drag-\w+$/.test(relative(tmpdir(), dirname(resolve(file))))

export function offerDragging(page: WebContents): void {
  page.ipc.on('drag-out', (_, file: unknown, picture: unknown) => {
    if (typeof file === 'string' && wasMadeToDrag(file))
      page.startDrag({ file, icon: nativeImage.createFromDataURL(`${picture}`) })
  })
}
