import Code from '@editorjs/code';

/** Grows with its lines, which never wrap. */
export class CodeTool extends Code {
  override render(): HTMLDivElement {
    const holder = super.render();
    holder.addEventListener('input', () => fitToLines(holder));
    return fitToLines(holder);
  }

  override onPaste(event: Parameters<Code['onPaste']>[0]): void {
    super.onPaste(event);
    fitToLines(super.render());
  }
}

function fitToLines(holder: HTMLDivElement): HTMLDivElement {
  const box = holder.querySelector('textarea');
  if (box) box.rows = box.value.split('\n').length;
  return holder;
}
