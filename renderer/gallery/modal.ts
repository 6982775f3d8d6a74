/** Attach it to a dialog. The focus goes to the whole, so that a key from a mat presses no button. */
export function openModal(dialog: HTMLDialogElement): void {
  dialog.showModal()
  dialog.focus()
}
