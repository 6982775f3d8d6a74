// Hands a drag over to the system, so that a file can be dropped outside the window.
import { nativeImage, type WebContents } from 'electron'

export function offerDragging(page: WebContents): void {
  page.ipc.on('drag-out', (_, file: string, picture: string) =>
    page.startDrag({ file, icon: nativeImage.createFromDataURL(picture) }),
  )
}
